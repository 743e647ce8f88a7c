package dev.upkeep.doctor;

import dev.upkeep.capture.Triggers;
import dev.upkeep.doctor.Finding.Topic;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;

/** The checks of one mapped table that still has the shape in which it was attached. */
final class TableChecks {
    private final DSLContext sql;
    private final Sources sources;
    private final MappedTable table;
    private final String path;

    TableChecks(DSLContext sql, Sources sources, Section section) {
        this.sql = sql;
        this.sources = sources;
        table = sources.table(section);
        path = table.catalog().path();
    }

    Checkup run() {
        List<Finding> findings = new ArrayList<>(List.of(mapping()));
        if (Triggers.CAPTURED.contains(table.section())) {
            findings.add(triggers());
        }
        List<MissingIndex> missing = new ArrayList<>();
        for (WantedIndex wanted : WantedIndex.of(table)) {
            List<MissingIndex> lacking = wanted.missing(sql);
            findings.add(index(wanted, lacking));
            missing.addAll(lacking);
        }
        return new Checkup(findings, missing);
    }

    private Finding mapping() {
        return new Catalog(sql).hidesRows(table.catalog())
                ? Finding.fault(
                        Topic.PRIVILEGES,
                        path,
                        "Row security hides rows from this role, so its reads are refused; give it BYPASSRLS.")
                : Finding.ok(Topic.MAPPING, path, "The mapped columns are as they were attached.");
    }

    private Finding triggers() {
        Optional<String> fault =
                new Triggers(sql, sources).fault(table.section()).or(this::disabledStatementTrigger);
        if (fault.isPresent()) {
            return Finding.fault(
                    Topic.TRIGGERS, path, fault.get() + ", so changes go unseen; run `upkeep attach` again.");
        }
        return unguardedAgainstTruncate()
                .map(member -> Finding.warning(
                        Topic.TRIGGERS,
                        path,
                        "Upkeep would not see a TRUNCATE of " + member
                                + ", which has no trigger for it; run `upkeep attach` again."))
                .orElseGet(() -> Finding.ok(Topic.TRIGGERS, path, "The triggers are in place and enabled."));
    }

    private Optional<String> disabledStatementTrigger() {
        return firstOfFamily("""
                exists (select from pg_trigger t join pg_proc p on p.oid = t.tgfoid
                  where t.tgrelid = c.oid and p.pronamespace = 'upkeep'::regnamespace and t.tgenabled not in ('O', 'A'))
                """).map(member -> "One of Upkeep's triggers on " + member + " is disabled");
    }

    /** A new partition inherits row triggers only. A TRUNCATE of invoices is noticed without a trigger. */
    private Optional<String> unguardedAgainstTruncate() {
        return table.section() == Section.INVOICES
                ? Optional.empty()
                : firstOfFamily(
                        "not exists (select from pg_trigger where tgrelid = c.oid and starts_with(tgname, 'upkeep_truncate'))");
    }

    private Optional<String> firstOfFamily(String condition) {
        return sql.fetchOptional(
                        """
                select c.oid::regclass::text from pg_class c
                where c.relkind in ('r', 'p') and c.oid = any({0}) and
                """ + condition + " order by 1 limit 1", table.catalog().family())
                .map(row -> row.get(0, String.class));
    }

    private Finding index(WantedIndex wanted, List<MissingIndex> lacking) {
        String subject = path + "." + wanted.column();
        if (lacking.isEmpty()) {
            return Finding.ok(Topic.INDEXES, subject, "An index serves " + wanted.reason() + ".");
        }
        String place = lacking.size() > 1
                ? lacking.size() + " partitions"
                : lacking.get(0).table().path();
        return Finding.warning(
                Topic.INDEXES,
                subject,
                "No index starts with this column, so " + wanted.reason() + " reads all of " + place + ".");
    }
}
