package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_REVIEWS;
import static dev.upkeep.schema.generated.Tables.LTV_STATE;
import static dev.upkeep.schema.generated.Tables.LTV_TOTALS;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Feed;
import dev.upkeep.schema.InstantBinding;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.generated.tables.records.LtvReviewsRecord;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.InsertValuesStep6;
import org.jooq.Table;
import org.jooq.impl.DSL;

/**
 * Keeps the totals in step with the users: every user who exists has a named row, which is an empty one in the main
 * currency if they have no invoice, and no other row has a name.
 */
final class Listings {
    private static final int BATCH = 20_000;
    private static final int LONGEST_NAME = 200;

    private final DSLContext tx;
    private final Sources sources;
    private final UserSource users;

    Listings(DSLContext tx, Sources sources) {
        this.tx = tx;
        this.sources = sources;
        users = sources.users();
    }

    /** Cut to what an index entry can hold. */
    static Field<String> name(UserSource users) {
        return DSL.left(users.name(), DSL.inline(LONGEST_NAME));
    }

    /** Begins an insert of whole rows: user, currency, total, invoices, last invoice and name. */
    static InsertValuesStep6<?, UserId, String, BigDecimal, Long, Instant, String> insertNamed(DSLContext tx) {
        return tx.insertInto(
                LTV_TOTALS,
                LTV_TOTALS.USER_ID,
                LTV_TOTALS.CURRENCY,
                LTV_TOTALS.TOTAL,
                LTV_TOTALS.INVOICES,
                LTV_TOTALS.LAST_INVOICE_AT,
                LTV_TOTALS.NAME);
    }

    /** Looks at one batch of changed users and totals. Returns whether more may wait. */
    boolean review() {
        int queued = UserChanges.LIFETIME_VALUE.size(tx);
        Set<UserId> changed = new HashSet<>(UserChanges.LIFETIME_VALUE.take(tx, BATCH));
        List<LtvReviewsRecord> reviews = takeReviews();
        reviews.forEach(review -> changed.add(review.getUserId()));
        if (changed.isEmpty()) {
            return false;
        }
        dropEmptyRows(changed);
        addEmptyRows(changed);
        copyNames(changed);
        List<UserId> lostLast = reviews.stream()
                .filter(LtvReviewsRecord::getLostLastInvoice)
                .map(LtvReviewsRecord::getUserId)
                .toList();
        if (!lostLast.isEmpty()) {
            findLastInvoices(lostLast);
        }
        return tx.fetchExists(LTV_REVIEWS) || queued > BATCH;
    }

    private List<LtvReviewsRecord> takeReviews() {
        return tx.deleteFrom(LTV_REVIEWS)
                .where(LTV_REVIEWS.ID.in(DSL.select(LTV_REVIEWS.ID)
                        .from(LTV_REVIEWS)
                        .orderBy(LTV_REVIEWS.ID)
                        .limit(BATCH)))
                .returning()
                .fetch();
    }

    private void dropEmptyRows(Collection<UserId> ids) {
        tx.deleteFrom(LTV_TOTALS)
                .where(
                        users.idType().among(LTV_TOTALS.USER_ID, ids),
                        LTV_TOTALS.INVOICES.eq(0L),
                        LTV_TOTALS.TOTAL.eq(BigDecimal.ZERO))
                .execute();
    }

    private void addEmptyRows(Collection<UserId> ids) {
        insertNamed(tx)
                .select(DSL.select(
                                users.id(),
                                DSL.field(DSL.select(LTV_STATE.MAIN_CURRENCY).from(LTV_STATE)),
                                DSL.inline(BigDecimal.ZERO),
                                DSL.inline(0L),
                                DSL.val(Sums.NEVER, InstantBinding.TYPE),
                                name(users))
                        .from(users.table())
                        .where(users.idType().among(users.id(), ids))
                        .andNotExists(DSL.selectOne().from(LTV_TOTALS).where(LTV_TOTALS.USER_ID.eq(users.id()))))
                .execute();
    }

    private void copyNames(Collection<UserId> ids) {
        Field<String> current = DSL.field(
                DSL.select(name(users)).from(users.table()).where(users.id().eq(LTV_TOTALS.USER_ID)));
        tx.update(LTV_TOTALS)
                .set(LTV_TOTALS.NAME, current)
                .where(users.idType().among(LTV_TOTALS.USER_ID, ids), LTV_TOTALS.NAME.isDistinctFrom(current))
                .execute();
    }

    /** Among the counted rows only: those behind the cursor, and those on loan. */
    private void findLastInvoices(Collection<UserId> ids) {
        Table<?> counted = new Feed(sources, Section.INVOICES)
                .counted(
                        CursorState.read(tx, Section.INVOICES).position(),
                        users.idType().among(sources.invoices().userId(), ids));
        tx.update(LTV_TOTALS)
                .set(LTV_TOTALS.LAST_INVOICE_AT, Sums.orNever(Sums.NEWEST_ADDED))
                .from(Sums.of(sources.invoices(), counted).asTable("sums"))
                .where(LTV_TOTALS.USER_ID.eq(Sums.USER), LTV_TOTALS.CURRENCY.eq(Sums.CURRENCY))
                .execute();
    }
}
