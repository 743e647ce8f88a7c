package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_REVIEWS;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;
import static dev.upkeep.schema.generated.Tables.USER_CHANGES;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.database.Database;
import dev.upkeep.mapping.Currencies;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.function.Consumer;
import org.jooq.Condition;
import org.jooq.Cursor;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Record5;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Compares the totals with a full recount in one MVCC snapshot, allowing for what waits for the next snapshot. */
public final class Verification {
    /**
     * A customer whose total, as the next snapshot would leave it, is not what the application's tables say.
     *
     * @param problem what is wrong, in a word or two
     */
    public record Difference(
            UserId user,
            String currency,
            BigDecimal total,
            BigDecimal actualTotal,
            long invoices,
            long actualInvoices,
            String problem) {}

    private static final int STREAMED_ROWS = 5000;

    private final DSLContext tx;
    private final Sources sources;

    private Verification(DSLContext tx) {
        this.tx = tx;
        sources = MappedDatabase.verified(tx, Section.USERS, Section.INVOICES);
    }

    /** Streams the differences, and returns how many there were. */
    static long run(DSLContext tx, Consumer<Difference> differences) {
        Database.setLocal(tx, "work_mem", "256MB");
        Verification verification = new Verification(tx);
        return stream(verification.wrongTotals(), differences) + stream(verification.wrongListings(), differences);
    }

    private static long stream(Select<?> query, Consumer<Difference> differences) {
        long count = 0;
        try (Cursor<?> cursor = query.fetchSize(STREAMED_ROWS).fetchLazy()) {
            for (Record row : cursor) {
                String currency = row.get(1, String.class);
                differences.accept(new Difference(
                        new UserId(row.get(0, String.class)),
                        currency,
                        Currencies.scaled(row.get(2, BigDecimal.class), currency),
                        Currencies.scaled(row.get(3, BigDecimal.class), currency),
                        row.get(4, long.class),
                        row.get(5, long.class),
                        row.get(6, String.class)));
                count++;
            }
        }
        return count;
    }

    private Select<?> wrongTotals() {
        Feed feed = new Feed(sources, Section.INVOICES);
        Instant position = CursorState.read(tx, Section.INVOICES).position();
        Field<Boolean> actual = DSL.field(DSL.name("sums", "actual"), Boolean.class);
        Table<?> sides = side(feed.rows(DSL.noCondition()), true)
                .unionAll(side(feed.pending(position, DSL.noCondition()), false))
                .unionAll(DSL.select(
                                LTV_TOTALS.USER_ID,
                                LTV_TOTALS.CURRENCY,
                                LTV_TOTALS.TOTAL,
                                LTV_TOTALS.INVOICES,
                                DSL.inline(false))
                        .from(LTV_TOTALS))
                .asTable("sums");
        Field<BigDecimal> total = sum(Sums.TOTAL, actual.isFalse());
        Field<BigDecimal> actualTotal = sum(Sums.TOTAL, actual.isTrue());
        Field<BigDecimal> invoices = sum(Sums.INVOICES, actual.isFalse());
        Field<BigDecimal> actualInvoices = sum(Sums.INVOICES, actual.isTrue());
        return tx.select(
                        Sums.USER.cast(String.class),
                        Sums.CURRENCY,
                        total,
                        actualTotal,
                        invoices,
                        actualInvoices,
                        DSL.inline("wrong total"))
                .from(sides)
                .groupBy(Sums.USER, Sums.CURRENCY)
                .having(total.ne(actualTotal).or(invoices.ne(actualInvoices)))
                .orderBy(Sums.USER, Sums.CURRENCY);
    }

    private Select<Record5<UserId, String, BigDecimal, Long, Boolean>> side(Table<?> changes, boolean actual) {
        return DSL.select(
                        Sums.USER,
                        Sums.CURRENCY,
                        Sums.TOTAL,
                        Sums.INVOICES,
                        DSL.inline(actual).as("actual"))
                .from(Sums.of(sources.invoices(), changes).asTable("sums"));
    }

    private static Field<BigDecimal> sum(Field<? extends Number> field, Condition side) {
        return DSL.coalesce(DSL.sum(field).filterWhere(side), DSL.inline(BigDecimal.ZERO));
    }

    /** Users who are missing from the ranking, gone from the application or renamed, with no change queued. */
    private Select<?> wrongListings() {
        UserSource users = sources.users();
        Field<UserId> user = DSL.coalesce(LTV_TOTALS.USER_ID, sources.idType().cast(users.id()));
        Field<BigDecimal> total = DSL.coalesce(LTV_TOTALS.TOTAL, BigDecimal.ZERO);
        Field<Long> invoices = DSL.coalesce(LTV_TOTALS.INVOICES, 0L);
        return tx.select(
                        user.cast(String.class),
                        DSL.coalesce(LTV_TOTALS.CURRENCY, ""),
                        total.as("total"),
                        total.as("actual_total"),
                        invoices.as("invoices"),
                        invoices.as("actual_invoices"),
                        DSL.when(users.id().isNull(), "deleted user")
                                .when(LTV_TOTALS.NAME.isNull(), "not listed")
                                .otherwise("old name"))
                .from(LTV_TOTALS)
                .fullJoin(users.table())
                .on(users.id().eq(LTV_TOTALS.USER_ID))
                .where(LTV_TOTALS.NAME.isDistinctFrom(DSL.when(users.id().isNotNull(), Listings.name(users))))
                .and(DSL.val(UserChanges.LIFETIME_VALUE.isOverrun(tx)).isFalse())
                .andNotExists(DSL.selectOne()
                        .from(USER_CHANGES)
                        .where(
                                USER_CHANGES.READER.eq(UserChanges.LIFETIME_VALUE.reader()),
                                USER_CHANGES.USER_ID.eq(user)))
                .andNotExists(DSL.selectOne().from(LTV_REVIEWS).where(LTV_REVIEWS.USER_ID.eq(user)));
    }
}
