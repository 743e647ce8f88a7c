package dev.upkeep.lifetimevalue;

import static dev.upkeep.schema.generated.Tables.LTV_REVIEWS;
import static dev.upkeep.schema.generated.Tables.LTV_STAGED;
import static dev.upkeep.schema.generated.Tables.LTV_STATE;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.database.Database;
import dev.upkeep.jobs.Progress;
import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.rollup.Changes;
import dev.upkeep.schema.generated.Routines;
import java.math.BigDecimal;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record1;
import org.jooq.Table;
import org.jooq.impl.DSL;

/** Builds the totals from nothing: partial sums first, then one load into the bare table, then an index a step. */
final class FirstBuild {
    private static final int INDEXES = 6;

    private final DSLContext tx;
    private final Sources sources;

    FirstBuild(DSLContext tx, Sources sources) {
        this.tx = tx;
        this.sources = sources;
    }

    void begin() {
        Stage.STAGING.enter(tx);
        tx.deleteFrom(LTV_STAGED).execute();
    }

    CommonTableExpression<?> stage(Changes changes) {
        InvoiceSource invoices = sources.invoices();
        Table<?> ofRows = Routines.ltvSumInParallel(tx.renderInlined(Sums.parts(invoices, changes.rows())));
        return DSL.name("staged")
                .as(DSL.insertInto(LTV_STAGED)
                        .select(DSL.select(ofRows.fields())
                                .from(ofRows)
                                .unionAll(Sums.parts(invoices, changes.corrections())))
                        .returningResult(DSL.one()));
    }

    Progress load() {
        // An export may be reading the old totals. Waiting for it holds up nothing of the application's.
        Database.setLocal(tx, "lock_timeout", "10s");
        Database.setLocal(tx, "work_mem", "256MB");
        Routines.ltvEmptyTotals(tx.configuration());
        UserChanges.LIFETIME_VALUE.clear(tx);
        String currency = mainCurrency();
        // Sorting takes less memory than hashing, and leaves the rows in the order in which snapshots visit them.
        Database.setLocal(tx, "enable_hashagg", "off");

        insertTotals(currency);
        reviewRemovals();
        tx.update(LTV_STATE)
                .set(LTV_STATE.MAIN_CURRENCY, currency)
                .set(LTV_STATE.USERS_GENERATION, sources.table(Section.USERS).generation())
                .execute();
        Stage.INDEXING.enter(tx);
        return indexing(INDEXES);
    }

    /** Builds one more index; empty once all are there. */
    Optional<Progress> index() {
        int missing = Routines.ltvBuildIndex(tx.configuration());
        return missing == 0 ? Optional.empty() : Optional.of(indexing(missing - 1));
    }

    private static Progress indexing(int missing) {
        return new Progress("Sorting customers", INDEXES - missing, INDEXES);
    }

    private String mainCurrency() {
        InvoiceSource invoices = sources.invoices();
        if (!invoices.mapped().has(MappingKey.INVOICES_CURRENCY)) {
            return invoices.defaultCurrency();
        }
        Field<String> currency = invoices.currency(Sums.PART.CURRENCY);
        Field<Integer> parts = DSL.count().as("parts");
        return tx.select(currency)
                .from(DSL.select(Sums.PART.CURRENCY, parts)
                        .from(Sums.PART)
                        .groupBy(Sums.PART.CURRENCY)
                        .asTable(Sums.PART.getName()))
                .groupBy(currency)
                .orderBy(DSL.sum(parts).desc(), currency)
                .limit(1)
                .fetchOptional(Record1::value1)
                .orElse(invoices.defaultCurrency());
    }

    private void insertTotals(String mainCurrency) {
        UserSource users = sources.users();
        Table<?> sums = DSL.selectFrom(
                        Sums.merged(sources.invoices(), Sums.PART).asTable("sums"))
                .where(Sums.INVOICES.ne(0L).or(Sums.TOTAL.ne(BigDecimal.ZERO)))
                .asTable("sums");
        Listings.insertNamed(tx)
                .select(DSL.select(
                                DSL.coalesce(Sums.USER, sources.idType().cast(users.id())),
                                DSL.coalesce(Sums.CURRENCY, DSL.inline(mainCurrency)),
                                DSL.coalesce(Sums.TOTAL, DSL.inline(BigDecimal.ZERO)),
                                DSL.coalesce(Sums.INVOICES, DSL.inline(0L)),
                                Sums.orNever(Sums.NEWEST_ADDED),
                                DSL.when(users.id().isNotNull(), Listings.name(users)))
                        .from(sums)
                        .fullJoin(users.table())
                        .on(users.id().eq(Sums.USER))
                        .where(DSL.coalesce(Sums.USER, users.id()).isNotNull()))
                .execute();
    }

    private void reviewRemovals() {
        tx.insertInto(LTV_REVIEWS, LTV_REVIEWS.USER_ID, LTV_REVIEWS.LOST_LAST_INVOICE)
                .select(DSL.selectDistinct(LTV_STAGED.USER_ID, DSL.inline(true))
                        .from(LTV_STAGED)
                        .where(LTV_STAGED.INVOICES.lt(0L)))
                .execute();
    }
}
