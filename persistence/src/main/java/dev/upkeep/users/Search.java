package dev.upkeep.users;

import static dev.upkeep.schema.generated.Tables.USER_ENTRIES;

import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.Match.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * One search. It tries the ways to match from the best to the worst until it has enough users. Every statement stops at
 * the number still wanted, counted after deleted users are left out, so no cap on candidates can lose a result.
 */
final class Search {
    /** Sound-alikes differ widely in likeness, so this many more are read, and the closest are kept. */
    private static final int SPARE_SOUND_ALIKES = 100;

    private final DSLContext sql;
    private final UserSource users;
    private final String text;
    private final int limit;
    private final Map<UserId, Match> found = new LinkedHashMap<>();

    private record Hit(User user, int level) {}

    Search(DSLContext sql, UserSource users, String text, int limit) {
        this.sql = sql;
        this.users = users;
        this.text = text;
        this.limit = limit;
    }

    List<Match> run() {
        NameQuery name = new NameQuery(text);
        EmailQuery email = new EmailQuery(users.mapped().has(MappingKey.USERS_EMAIL) ? text : "");
        users.idType()
                .parse(text)
                .flatMap(new UserRows(sql, users)::find)
                .ifPresent(user -> found.put(user.id(), new Match(user, Kind.ID)));
        if (email.hasAtSign()) {
            add(Kind.EMAIL, email::literal);
            add(Kind.NAME, name::literal);
        } else {
            add(Kind.NAME, name::literal);
            add(Kind.EMAIL, email::literal);
            add(Kind.NAME_AND_EMAIL, name::withEmail);
            add(Kind.SOUND, name::bySound);
        }
        if (found.isEmpty()) {
            add(Kind.EMAIL, email::unkeyed);
            add(Kind.NAME_AND_EMAIL, name::withBeginningOfEmail);
            add(Kind.SOUND, name::byBeginningOfSound);
        }
        return List.copyOf(found.values());
    }

    private void add(Kind kind, Supplier<List<Condition>> levels) {
        int room = limit - found.size();
        if (room == 0) {
            return;
        }
        List<Hit> hits = kind == Kind.SOUND
                ? closestFirst(best(levels.get(), room + SPARE_SOUND_ALIKES))
                : best(levels.get(), room);
        for (Hit hit : hits) {
            if (found.size() < limit) {
                found.putIfAbsent(hit.user().id(), new Match(hit.user(), kind));
            }
        }
    }

    /**
     * Each level includes those before it. When the broadest has fewer than are wanted, one statement has read them
     * all. Otherwise better matches may lie beyond its limit, and the narrower levels are asked for them.
     */
    private List<Hit> best(List<Condition> levels, int wanted) {
        if (levels.isEmpty()) {
            return List.of();
        }
        List<Hit> hits = new ArrayList<>(fetch(levels, wanted));
        int broadest = levels.size() - 1;
        if (hits.size() == wanted && hits.stream().anyMatch(hit -> hit.level() > 0)) {
            hits.removeIf(hit -> hit.level() < broadest);
            hits.addAll(best(levels.subList(0, broadest), wanted));
        }
        hits.sort(Comparator.comparingInt(Hit::level)
                .thenComparing(hit -> hit.user().name(), String.CASE_INSENSITIVE_ORDER));
        return hits;
    }

    /** The lateral join reads only the users that match, whatever the planner expects of the keys. */
    private List<Hit> fetch(List<Condition> levels, int wanted) {
        Field<String> name = DSL.field(DSL.name("name"), SQLDataType.CLOB);
        Field<String> email = DSL.field(DSL.name("email"), SQLDataType.CLOB);
        Table<?> current =
                DSL.lateral(DSL.select(users.name().as(name), users.email().as(email))
                        .from(users.table())
                        .where(users.id().eq(USER_ENTRIES.USER_ID))
                        .limit(DSL.inline(1))
                        .asTable("current"));
        return sql.select(USER_ENTRIES.USER_ID, name, email, level(levels))
                .from(USER_ENTRIES, current)
                .where(levels.get(levels.size() - 1))
                .andNot(users.idType().among(USER_ENTRIES.USER_ID, found.keySet()))
                .limit(wanted)
                .fetch(row -> new Hit(new User(row.value1(), row.value2(), row.value3()), row.value4()));
    }

    private static Field<Integer> level(List<Condition> levels) {
        Field<Integer> level = DSL.inline(levels.size() - 1);
        for (int better = levels.size() - 2; better >= 0; better--) {
            level = DSL.when(levels.get(better), DSL.inline(better)).otherwise(level);
        }
        return level;
    }

    private List<Hit> closestFirst(List<Hit> hits) {
        Likeness likeness = new Likeness(text);
        return hits.stream()
                .map(hit -> new Hit(hit.user(), likeness.distance(hit.user().name())))
                .sorted(Comparator.comparingInt(Hit::level))
                .toList();
    }
}
