package dev.upkeep.lifetimevalue;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.rollup.CursorState;
import dev.upkeep.rollup.Feed;
import dev.upkeep.rollup.RollupJob;
import java.time.Instant;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The lifetime value feature. */
public final class LifetimeValue {
    public static final String JOB = "ltv-snapshot";

    /** More waiting invoices than this are not counted. */
    public static final int MAX_BACKLOG = 1_000_000;

    /**
     * How current the totals are.
     *
     * @param asOf when the last complete snapshot began
     * @param waiting new invoices and corrections, up to {@link #MAX_BACKLOG}
     */
    public record Freshness(boolean ready, @Nullable Instant asOf, long waiting) {}

    private final Database database;
    private final MappedDatabase mapped;
    private final Ranking ranking;
    private final RollupJob snapshot;

    public LifetimeValue(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
        ranking = new Ranking(database, mapped);
        snapshot = new RollupJob(
                JOB,
                "Lifetime value snapshot",
                Section.INVOICES,
                new TotalsLedger(20_000_000, 250_000),
                RollupJob.USUAL_WAIT);
    }

    public RollupJob snapshot() {
        return snapshot;
    }

    public Ranking ranking() {
        return ranking;
    }

    public CustomerInvoices invoices() {
        return new CustomerInvoices(database, mapped);
    }

    public Freshness freshness() {
        Feed feed = new Feed(mapped.sources(), Section.INVOICES);
        return database.consistentRead(tx -> {
            CursorState cursor = CursorState.read(tx, Section.INVOICES);
            return new Freshness(
                    Stage.read(tx) == Stage.READY,
                    cursor.completeAsOf(),
                    feed.backlog(tx, cursor.position(), MAX_BACKLOG));
        });
    }

    /** Streams the customers that differ from a full recount, and returns how many there were. */
    public long verify(Consumer<Verification.Difference> differences) {
        mapped.sources().table(Section.INVOICES);
        return FinishedTotals.read(database, (tx, state) -> Verification.run(tx, differences));
    }

    /** Has the snapshot that is running, or else the next one, count every invoice again. */
    public void requestRecount() {
        database.transaction(tx -> {
            SchemaVersion.requireWritable(tx);
            CursorState.invalidate(tx, Section.INVOICES);
            AuditLog.write(tx, "repaired", JOB, "every invoice is counted again");
        });
    }
}
