package dev.upkeep.warehouse;

import static dev.upkeep.schema.generated.Tables.REPORT_STATE;

import dev.upkeep.attach.BriefLocks;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.InvoiceTail;
import dev.upkeep.warehouse.models.Misfits;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.models.ModelState;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.models.Refeed;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import dev.upkeep.warehouse.pipeline.SyncJob;
import dev.upkeep.warehouse.pipeline.TaskSize;
import dev.upkeep.warehouse.reports.Publication;
import dev.upkeep.warehouse.reports.Reports;
import dev.upkeep.warehouse.verify.Verification;
import dev.upkeep.warehouse.verify.Verifier;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** The warehouse as the window and the command line use it. A method that returns a run has queued it. */
public final class Warehouse {
    private final Database database;
    private final MappedDatabase mapped;
    private final Supplier<Jobs> jobs;
    private final WarehouseLink link = new WarehouseLink();
    private final SyncJob job;

    public Warehouse(Database database, MappedDatabase mapped, Supplier<Jobs> jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
        job = new SyncJob(database, link, jobs, TaskSize.USUAL);
    }

    public SyncJob job() {
        return job;
    }

    public Reports reports() {
        return new Reports(database);
    }

    /** Uses this password rather than the environment's, until the process ends. It is stored nowhere. */
    public void usePassword(String password) {
        link.usePassword(password);
    }

    /**
     * Migrates ClickHouse's schema and starts to follow changes. The next sync loads whatever the tables lack.
     *
     * @param takeOver whether to replace tables that another PostgreSQL database feeds
     */
    public void connect(ClickHouseAddress address, boolean takeOver) {
        database.transaction(tx -> {
            requireAdmin(tx);
            WarehouseLink.lock(tx);
            try (ClickHouse clickHouse = link.open(address)) {
                new Models(tx, clickHouse).migrate(takeOver);
            }
        });
        BriefLocks.transaction(database, tx -> {
            AuditLog.write(tx, "connected", "warehouse", address.toString());
            WarehouseLink.save(tx, address);
        });
    }

    /** Stops following changes and withdraws the published reports. ClickHouse is left as it is. */
    public void disconnect() {
        requireAdmin(database.sql());
        ClickHouseAddress address = WarehouseLink.require(database.sql());
        unfinishedRun().ifPresent(run -> jobs.get().cancel(run.id()));
        BriefLocks.transaction(database, tx -> {
            WarehouseLink.lock(tx);
            AuditLog.write(tx, "disconnected", "warehouse", address.toString());
            new Publication(tx).withdraw();
            ModelState.removeAll(tx);
            WarehouseLink.remove(tx);
        });
        // This may be long, so it waits until the application's writes are free again.
        database.transaction(tx -> Stream.of(Model.values()).forEach(model -> new ChangeQueue(tx, model).clear()));
    }

    /** Starts a sync, or resumes the unfinished one. */
    public Run sync() {
        return jobs.get().start(job);
    }

    /** Runs a stage and those after it, even if they look needless. */
    public Run rerunFrom(Stage stage) {
        requireAdmin(database.sql());
        WarehouseLink.require(database.sql());
        unfinishedRun().ifPresent(run -> {
            throw unfinished(run);
        });
        return jobs.get().startFrom(job, SyncCheckpoint.rerunFrom(stage));
    }

    /** Sends every row of these calendar days again, and removes those of them that only ClickHouse has. */
    public Run refeed(LocalDate first, LocalDate last) {
        if (first.isAfter(last) || first.getYear() < 1 || last.getYear() > 9999) {
            throw new BadInputException(
                    "The days must run forwards and lie in the years 1 to 9999, unlike " + first + " to " + last + ".");
        }
        requireIdle();
        database.transaction(tx -> {
            WarehouseLink.lock(tx);
            try (ClickHouse clickHouse = link.open(tx)) {
                Models models = new Models(tx, clickHouse);
                models.migrate(false);
                models.mapped()
                        .forEach(source -> new Refeed(tx, clickHouse, source).days(models.sources(), first, last));
            }
            AuditLog.write(tx, "re-fed", "warehouse", first + " to " + last);
        });
        return sync();
    }

    /** Empties every model and loads it again. The reports stay until the new ones are built. */
    public Run reload() {
        requireIdle();
        database.transaction(tx -> {
            Stream.of(Model.values()).forEach(model -> new ChangeQueue(tx, model).addEverything());
            AuditLog.write(tx, "re-fed", "warehouse", "everything");
        });
        return sync();
    }

    /** Compares the two sides. With {@code repair}, the next sync sends the ranges that differ again. */
    public Verification verify(boolean repair) {
        requireAdmin(database.sql());
        if (repair) {
            requireIdle();
        }
        return new Verifier(database, link).verify(repair);
    }

    /** Empty when no warehouse is connected. */
    public Optional<WarehouseStatus> status(int runs) {
        Sources sources = mapped.sources();
        List<WarehouseStatus.SyncRun> history = jobs.get().history(SyncJob.NAME, null, runs).stream()
                .map(this::withStages)
                .toList();
        return database.consistentRead(tx -> WarehouseLink.find(tx)
                .map(address -> new WarehouseStatus(
                        address,
                        tx.select(REPORT_STATE.AS_OF).from(REPORT_STATE).fetchOne(REPORT_STATE.AS_OF),
                        waiting(tx, sources),
                        Misfits.describe(tx),
                        history)));
    }

    public WarehouseStatus.SyncRun withStages(Run run) {
        return new WarehouseStatus.SyncRun(run, Jobs.checkpoint(job, run));
    }

    /** About how many changes are still to be sent, counted up to {@link WarehouseStatus#MOST_WAITING}. */
    public static long waiting(DSLContext tx, Sources sources) {
        int limit = WarehouseStatus.MOST_WAITING;
        long queued = Stream.of(Model.values())
                .mapToLong(model -> new ChangeQueue(tx, model).size(limit))
                .sum();
        long tail = ModelState.find(tx, Model.INVOICES)
                .filter(state -> sources.has(Section.INVOICES))
                .map(ModelState::position)
                .map(position -> new InvoiceTail(tx, sources.invoices(), position).size(limit))
                .orElse(0);
        return Math.min(limit, queued + tail);
    }

    /** A run that is under way may be past the stage that sends what is about to be queued. */
    private void requireIdle() {
        requireAdmin(database.sql());
        WarehouseLink.require(database.sql());
        unfinishedRun().filter(run -> run.state().isLive()).ifPresent(run -> {
            throw unfinished(run);
        });
    }

    /** Asked first, so that ClickHouse is never changed by a role that PostgreSQL would refuse afterwards. */
    private static void requireAdmin(DSLContext sql) {
        SchemaVersion.requireWritable(sql);
        if (!sql.fetchValue(DSL.field("has_table_privilege('upkeep.warehouse', 'insert')", Boolean.class))) {
            throw new UpkeepException("Only an admin may do that to the warehouse; ask for `upkeep grant admin`.");
        }
    }

    private Optional<Run> unfinishedRun() {
        return jobs.get().latest(SyncJob.NAME).filter(run -> !run.state().isFinished());
    }

    private static UpkeepException unfinished(Run run) {
        return new UpkeepException("Run " + run.id() + " of the sync is unfinished; finish it with"
                + " `upkeep warehouse sync` or end it with `upkeep jobs cancel " + run.id() + "`, then try again.");
    }
}
