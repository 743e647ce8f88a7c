package dev.upkeep.doctor;

import dev.upkeep.attach.OwnSchema;
import dev.upkeep.capture.Triggers;
import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.doctor.Finding.Topic;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingStore;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;

/** Says whether Upkeep can do its work on this database, and what to do if not. */
public final class Doctor {
    private final Database database;

    public Doctor(Database database) {
        this.database = database;
    }

    /** Runs every check. It changes nothing, and any granted role may call it. */
    public Checkup examine() {
        return database.consistentRead(Doctor::examine);
    }

    /** Builds the index concurrently, and returns when it is ready. Detach removes it again. */
    public void build(MissingIndex index) {
        new IndexBuilder(database).build(index);
    }

    private static Checkup examine(DSLContext tx) {
        if (OwnSchema.state(tx) != OwnSchema.State.INSTALLED) {
            throw SchemaVersion.notAttached();
        }
        SchemaChecks schema = new SchemaChecks(tx);
        int version = SchemaVersion.of(tx);
        List<Finding> findings = new ArrayList<>(List.of(schema.version(version)));
        List<MissingIndex> missing = new ArrayList<>();
        if (version > SchemaVersion.CURRENT) {
            return new Checkup(findings, missing);
        }
        Sources intact = intactTables(tx, findings);
        for (Section section : intact.tables().keySet()) {
            Checkup table = new TableChecks(tx, intact, section).run();
            findings.addAll(table.findings());
            missing.addAll(table.missingIndexes());
        }
        findings.addAll(schema.privileges(intact));
        Triggers.CAPTURED.stream()
                .filter(intact.mapping()::has)
                .map(schema::log)
                .forEach(findings::add);
        findings.addAll(schema.publications());
        findings.sort(Comparator.comparing(Finding::topic));
        return new Checkup(findings, missing);
    }

    /** The tables that no migration has changed. Each of the others adds a finding. */
    private static Sources intactTables(DSLContext tx, List<Finding> findings) {
        Sources attached = MappingStore.load(tx).orElseThrow(SchemaVersion::notAttached);
        Map<Section, MappedTable> intact = new EnumMap<>(Section.class);
        attached.tables().forEach((section, table) -> {
            try {
                intact.put(section, MappedDatabase.verified(tx, section).table(section));
            } catch (UpkeepException drift) {
                findings.add(Finding.fault(Topic.MAPPING, table.catalog().path(), SqlFailure.describe(drift)));
            }
        });
        return new Sources(attached.mapping(), intact);
    }
}
