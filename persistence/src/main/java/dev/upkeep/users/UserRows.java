package dev.upkeep.users;

import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record3;
import org.jooq.SelectJoinStep;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Reads the application's users. */
final class UserRows {
    /** In characters, of a name and of an address. It bounds the memory of a batch whatever the columns hold. */
    private static final int LONGEST_TEXT = 500;

    private final DSLContext sql;
    private final UserSource users;

    UserRows(DSLContext sql, UserSource users) {
        this.sql = sql;
        this.users = users;
    }

    /** The next users in the order of their ids, as the index takes them. */
    List<User> toIndexAfter(@Nullable UserId last, int limit) {
        return toIndex().where(after(last)).orderBy(users.id()).limit(limit).fetch(UserRows::user);
    }

    List<User> toIndex(Collection<UserId> ids) {
        return toIndex().where(among(ids)).fetch(UserRows::user);
    }

    Set<UserId> existing(Collection<UserId> ids) {
        return sql.select(users.id()).from(users.table()).where(among(ids)).fetchSet(users.id());
    }

    List<User> pageAfter(@Nullable UserId last, int limit) {
        return whole().where(after(last)).orderBy(users.id()).limit(limit).fetch(UserRows::user);
    }

    int countAfter(@Nullable UserId last, int limit) {
        return sql.fetchCount(
                DSL.selectOne().from(users.table()).where(after(last)).limit(limit));
    }

    Optional<User> find(UserId id) {
        return whole().where(users.is(id)).fetchOptional(UserRows::user);
    }

    Optional<Identity> identity(UserId id) {
        Field<Instant> created = users.createdAt().map(TimeColumn::instant).orElse(DSL.castNull(InstantBinding.TYPE));
        return sql.select(users.id(), users.name(), users.email(), users.tenant(), created)
                .from(users.table())
                .where(users.is(id))
                .fetchOptional(row ->
                        new Identity(new User(row.value1(), row.value2(), row.value3()), row.value4(), row.value5()));
    }

    /** The planner's figure, which costs nothing; zero when it has none. */
    long estimate() {
        return sql.fetchSingle("""
                select coalesce(sum(greatest(reltuples, 0)), 0)::bigint from pg_class
                where relkind = 'r' and oid = any({0})
                """, users.mapped().catalog().family()).get(0, long.class);
    }

    private SelectJoinStep<Record3<UserId, String, String>> whole() {
        return sql.select(users.id(), users.name(), users.email()).from(users.table());
    }

    private SelectJoinStep<Record3<UserId, String, String>> toIndex() {
        return sql.select(users.id(), shortened(users.name()), shortened(users.email()))
                .from(users.table());
    }

    private Condition after(@Nullable UserId last) {
        return last == null
                ? users.id().isNotNull()
                : users.id().gt(users.idType().value(last));
    }

    private Condition among(Collection<UserId> ids) {
        return users.idType().among(users.id(), ids);
    }

    /** Overlong tokens are cut first, so that the words after one are kept. */
    private static Field<String> shortened(Field<String> text) {
        Field<String> tokensCut = DSL.regexpReplaceAll(
                text.collate("C"), DSL.inline("([^ @]{" + Folding.LONGEST_WORD + "})[^ @]+"), DSL.val("\\1"));
        return DSL.when(DSL.octetLength(text).le(LONGEST_TEXT), text.collate("C"))
                .otherwise(DSL.left(tokensCut, LONGEST_TEXT));
    }

    private static User user(Record3<UserId, String, String> row) {
        return new User(row.value1(), row.value2(), row.value3());
    }
}
