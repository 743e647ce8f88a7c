package dev.upkeep.attach;

import dev.upkeep.access.Grants;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.capture.Triggers;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseClock;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.mapping.Drift;
import dev.upkeep.mapping.IdType;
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
        Stream<String> migrations = new Migrations(database, sources.idType()).pending().stream();
        Stream<String> schema = hasSchema(sql) ? Stream.empty() : Stream.of("create schema upkeep;");
        return Stream.of(schema, migrations, definitions(sql, sources).stream().map(statement -> statement + ";"))
                .flatMap(part -> part)
                .collect(Collectors.joining("\n\n", "", "\n"));
    }

    public void attach(Mapping mapping) {
        Sources sources = check(mapping);
        boolean first = !hasSchema(database.sql());
        try {
            new Migrations(database, sources.idType()).apply();
            BriefLocks.transaction(database, tx -> install(tx, sources));
        } catch (RuntimeException failure) {
            if (first
                    && SqlFailure.of(failure) != SqlFailure.CONNECTION
                    && MappingStore.load(database.sql()).isEmpty()) {
                database.sql().dropSchemaIfExists("upkeep").cascade().execute();
            }
            throw failure;
        }
        mapped.forget();
        raiseFences(sources);
    }

    private Sources check(Mapping mapping) {
        SchemaVersion.refuseNewer(SchemaVersion.of(database.sql()));
        return MappingCheck.resolve(database.sql(), mapping);
    }

    private static void install(DSLContext tx, Sources sources) {
        Optional<Sources> before = MappingStore.load(tx);
        Set<Section> unchanged = sources.tables().keySet().stream()
                .filter(section -> before.isPresent() && isUnchanged(tx, before.get(), sources, section))
                .collect(Collectors.toSet());
        MappingStore.save(tx, sources, unchanged);
        AuditLog.write(tx, "attached", "mapping", MappingFile.format(sources.mapping()));
        definitions(tx, sources).forEach(statement -> Scripts.run(tx, statement));
        Grants.renew(tx, sources);
    }

    private static List<String> definitions(DSLContext sql, Sources sources) {
        List<String> statements = new ArrayList<>(idConversions(sql, sources.idType()));
        statements.addAll(new Triggers(sql, sources).installation());
        return statements;
    }

    /** Follows an application that has changed the type of its user ids. */
    private static List<String> idConversions(DSLContext sql, IdType type) {
        return sql.resultQuery("""
                select format('alter table upkeep.%I alter user_id type %s using user_id::text::%2$s', c.relname, ?::text)
                from pg_class c join pg_namespace n on n.oid = c.relnamespace and n.nspname = 'upkeep'
                join pg_attribute a on a.attrelid = c.oid and a.attname = 'user_id'
                where c.relkind = 'r' and a.atttypid <> ?::text::regtype order by c.relname
                """, type.sqlName(), type.sqlName()).fetch(0, String.class);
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

    private static boolean hasSchema(DSLContext sql) {
        return sql.fetchSingle("select to_regnamespace('upkeep') is not null").get(0, boolean.class);
    }
}
