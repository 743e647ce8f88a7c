package dev.upkeep.attach;

import dev.upkeep.access.Grants;
import dev.upkeep.access.Ownership;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.capture.Triggers;
import dev.upkeep.contributions.ColumnChange;
import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.Drift;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingCheck;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.rollup.Feed;
import dev.upkeep.rollup.Fence;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.DSLContext;

/** Attaches Upkeep to a database, or replaces the mapping. A failure leaves the database as it was. */
public final class Attachment {
    private final Database database;
    private final MappedDatabase mapped;

    public Attachment(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    /** The SQL that {@link #attach} would run to define things. It changes nothing. */
    public String script(Mapping mapping) {
        DSLContext sql = database.sql();
        Sources sources = check(mapping);
        OwnSchema.State schema = OwnSchema.state(sql);
        IdConversions ids = new IdConversions(sql, sources.idType());
        List<String> parts = new ArrayList<>();
        if (schema == OwnSchema.State.ABSENT) {
            parts.add("create schema upkeep;");
        }
        parts.addAll(new Migrations(database, sources.idType()).pending());
        List<String> triggers = new Triggers(sql, sources)
                .installation().stream().flatMap(List::stream).toList();
        Stream.of(ids.ofResults(), triggers, ids.ofLogs(), List.of(Grants.sealing()))
                .flatMap(List::stream)
                .forEach(statement -> parts.add(statement + ";"));
        parts.add("-- Upkeep also stores the mapping in its own tables, and renews what `upkeep grant` has given.");
        return String.join("\n\n", parts) + "\n";
    }

    public void attach(Mapping mapping) {
        Sources sources = check(mapping);
        OwnSchema.State before = OwnSchema.state(database.sql());
        Preconditions.require(database.sql(), sources, before);
        try {
            new Migrations(database, sources.idType()).apply();
            BriefLocks locks = BriefLocks.againstWriters(database, captured(sources));
            locks.run(tx -> install(tx, sources, locks));
        } catch (RuntimeException failure) {
            if (before != OwnSchema.State.INSTALLED && SqlFailure.of(failure) != SqlFailure.CONNECTION) {
                undoMigrations(before);
            }
            throw failure;
        }
        mapped.forget();
        raiseFences(sources);
    }

    private Sources check(Mapping mapping) {
        DSLContext sql = database.sql();
        if (OwnSchema.state(sql) == OwnSchema.State.FOREIGN) {
            throw new UpkeepException(
                    "This database has a schema named upkeep that holds something else; rename that schema first.");
        }
        Ownership.require(sql, "attach");
        SchemaVersion.refuseNewer(SchemaVersion.of(sql));
        return MappingCheck.resolve(sql, mapping);
    }

    /** Another process may have attached meanwhile, and its work stays. */
    private void undoMigrations(OwnSchema.State before) {
        database.transaction(tx -> {
            AdvisoryLocks.ownMapping(tx);
            if (MappingStore.load(tx).isEmpty()) {
                OwnSchema.remove(tx, before == OwnSchema.State.EMPTY);
            }
        });
    }

    /** Whatever takes time comes before the triggers, whose locks hold off the application's writes. */
    private static void install(DSLContext tx, Sources sources, BriefLocks locks) {
        Optional<Sources> before = MappingStore.load(tx);
        Set<Section> unchanged = sources.tables().keySet().stream()
                .filter(section -> before.isPresent() && isUnchanged(tx, before.get(), sources, section))
                .collect(Collectors.toSet());
        MappingStore.save(tx, sources, unchanged);
        AuditLog.write(tx, "attached", "mapping", MappingFile.format(sources.mapping()));
        IdConversions ids = new IdConversions(tx, sources.idType());
        List<String> ofLogs = ids.ofLogs();
        ids.run(ids.ofResults());
        before.ifPresent(earlier -> ColumnChange.follow(tx, earlier, sources));
        Grants.renew(tx, sources);
        locks.define(tx, new Triggers(tx, sources).installation());
        ids.run(ofLogs);
        Scripts.run(tx, Grants.sealing());
    }

    private List<Long> captured(Sources sources) {
        return Triggers.CAPTURED.stream()
                .filter(sources::has)
                .flatMap(section -> new Catalog(database.sql())
                        .family(sources.table(section).catalog()).stream())
                .map(CatalogTable::oid)
                .toList();
    }

    private static boolean isUnchanged(DSLContext tx, Sources before, Sources now, Section section) {
        return before.has(section)
                && section.keys().stream()
                        .allMatch(key ->
                                before.mapping().list(key).equals(now.mapping().list(key)))
                && before.zone().equals(now.zone())
                && before.mapping().storedZone().equals(now.mapping().storedZone())
                && Drift.between(
                                before.table(section).catalog(),
                                Optional.of(now.table(section).catalog()))
                        .isEmpty()
                && (!Triggers.CAPTURED.contains(section)
                        || new Triggers(tx, now).fault(section).isEmpty());
    }

    /** Until its fence is raised, a trigger logs every insert. */
    private void raiseFences(Sources sources) {
        if (sources.has(Section.INVOICES)) {
            raiseFence(sources, Section.INVOICES, sources.invoices().createdAt());
        }
        if (sources.has(Section.EVENTS)) {
            raiseFence(sources, Section.EVENTS, sources.events().createdAt());
        }
    }

    private void raiseFence(Sources sources, Section section, TimeColumn time) {
        database.transaction(tx -> new Fence(tx, new Feed(sources, section)).raise(time.keyOf(DatabaseClock.now(tx))));
    }
}
