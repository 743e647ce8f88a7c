package dev.upkeep.detach;

import static dev.upkeep.schema.generated.Tables.RECORDED_DAYS;

import dev.upkeep.access.Grants;
import dev.upkeep.access.Ownership;
import dev.upkeep.attach.BriefLocks;
import dev.upkeep.attach.OwnSchema;
import dev.upkeep.contributions.UnbackedHistory;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.mapping.Drift;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Removes all that Upkeep added to a database. A failure leaves it attached. */
public final class Detachment {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The calendar's history that no event backs, as it was saved. */
    public record SavedHistory(Path file, long rows) {}

    private record Saving(long rows, BigDecimal recorded) {}

    private final Database database;
    private final MappedDatabase mapped;
    private final Jobs jobs;

    public Detachment(Database database, MappedDatabase mapped, Jobs jobs) {
        this.database = database;
        this.mapped = mapped;
        this.jobs = jobs;
    }

    /** A name for the history that no earlier detach has used. */
    public Path historyFileIn(Home home) {
        String name = database.address().database().replaceAll("[^\\p{L}\\p{N}_-]", "_");
        return home.folder().resolve("history").resolve(name + "-" + STAMP.format(Instant.now()) + ".csv");
    }

    /** Refuses what {@link #detach} would refuse, without changing anything. */
    public void check() {
        DSLContext sql = database.sql();
        if (OwnSchema.state(sql) != OwnSchema.State.INSTALLED) {
            throw new UpkeepException("Upkeep is not attached to this database, so there is nothing to remove.");
        }
        Ownership.require(sql, "detach");
        SchemaVersion.refuseNewer(SchemaVersion.of(sql));
        new Footprint(sql).refuseDependents();
    }

    /** Detaches, having first saved the history if there is any. */
    public Optional<SavedHistory> detach(Path historyFile) {
        check();
        prepare(historyFile);
        finishRecounts();
        long rows = JobHold.during(database, jobs.all(), () -> {
            Saving saving =
                    database.consistentRead(tx -> new Saving(UnbackedHistory.save(tx, historyFile), recorded(tx)));
            BriefLocks locks = BriefLocks.againstAll(database, new Footprint(database.sql()).tables());
            locks.run(tx -> remove(tx, saving, locks));
            return saving.rows();
        });
        mapped.forget();
        return rows == 0 ? Optional.empty() : Optional.of(new SavedHistory(historyFile.toAbsolutePath(), rows));
    }

    private static void prepare(Path historyFile) {
        if (Files.exists(historyFile)) {
            throw new BadInputException(historyFile + " exists already; name a new file for the history.");
        }
        try {
            Files.createDirectories(historyFile.toAbsolutePath().resolveSibling(""));
        } catch (IOException failure) {
            throw new UpkeepException("Cannot create the folder of " + historyFile + "; name another file.", failure);
        }
    }

    /** An interrupted prune owes the application's badges a recount, which nobody could do afterwards. */
    private void finishRecounts() {
        DSLContext sql = database.sql();
        boolean countable = MappingStore.load(sql)
                .filter(sources -> sources.has(Section.ALERTS) && isIntact(sources, Section.ALERTS))
                .filter(sources -> isIntact(sources, Section.USERS))
                .isPresent();
        if (countable) {
            jobs.all().stream()
                    .filter(job -> job.section() == Section.ALERTS && job.isDue(sql))
                    .forEach(jobs::run);
        }
    }

    private boolean isIntact(Sources sources, Section section) {
        return Drift.isIntact(database.sql(), sources.table(section).catalog());
    }

    private static void remove(DSLContext tx, Saving saving, BriefLocks locks) {
        Footprint footprint = new Footprint(tx);
        footprint.refuseDependents();
        boolean keepSchema = OwnSchema.wasProvided(tx);
        Grants.revokeAll(tx);
        locks.define(tx, footprint.removals().stream().map(List::of).toList());
        tx.execute("lock table upkeep.recorded_contributions");
        if (recorded(tx).compareTo(saving.recorded()) != 0) {
            throw new UpkeepException(
                    "The application is still recording contributions, which would be lost; stop that and detach again.");
        }
        OwnSchema.remove(tx, keepSchema);
    }

    private static BigDecimal recorded(DSLContext tx) {
        return tx.select(DSL.coalesce(DSL.sum(RECORDED_DAYS.RECORDED), BigDecimal.ZERO))
                .from(RECORDED_DAYS)
                .fetchSingle()
                .value1();
    }
}
