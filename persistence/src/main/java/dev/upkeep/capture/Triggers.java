package dev.upkeep.capture;

import dev.upkeep.database.Scripts;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Catalog;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Which triggers a mapping needs, and whether they are in place. */
public final class Triggers {
    public static final List<Section> CAPTURED = List.of(Section.USERS, Section.INVOICES, Section.EVENTS);

    private final DSLContext sql;
    private final Sources sources;

    public Triggers(DSLContext sql, Sources sources) {
        this.sql = sql;
        this.sources = sources;
    }

    /** For each section, the statements that bring its triggers in line with the mapping. They lock its table. */
    public List<List<String>> installation() {
        return CAPTURED.stream().map(this::installation).toList();
    }

    private List<String> installation(Section section) {
        List<CatalogTable> family = sources.has(section)
                ? new Catalog(sql).family(sources.table(section).catalog())
                : List.of();
        List<String> statements = new ArrayList<>(removals(section, family));
        if (sources.has(section)) {
            statements.addAll(functions(section));
            statements.addAll(triggers(section, family));
        }
        return statements;
    }

    /** What keeps the section's row trigger from firing on its table or a partition, if anything does. */
    public Optional<String> fault(Section section) {

        return sql.fetchOptional(
                        """
                select c.oid::regclass::text, t.oid is null from pg_class c
                left join pg_trigger t on t.tgrelid = c.oid and t.tgname = {0}
                where c.oid = any({1})
                  and coalesce(t.tgenabled, 'D') not in ('O', 'A') limit 1
                """,
                        DSL.val("upkeep_" + section.label()),
                        sources.table(section).catalog().family())
                .map(row -> "Upkeep's trigger on " + row.get(0, String.class) + " is "
                        + (row.get(1, boolean.class) ? "missing" : "disabled"));
    }

    public void requireWorking(Section section) {
        fault(section).ifPresent(fault -> {
            throw new UpkeepException(fault + ", so changes go unseen; run `upkeep attach` again.");
        });
    }

    /** Dropping a function drops its triggers, on tables that are no longer mapped as well. */
    private List<String> removals(Section section, List<CatalogTable> family) {
        return sql.resultQuery(
                        """
                select distinct p.proname from pg_proc p
                join pg_namespace n on n.oid = p.pronamespace and n.nspname = 'upkeep'
                join pg_trigger t on t.tgfoid = p.oid
                where starts_with(p.proname, ?) and t.tgrelid::bigint <> all(?::bigint[]) order by 1
                """,
                        "capture_" + section.label(),
                        family.stream().map(CatalogTable::oid).toArray(Long[]::new))
                .fetch(row -> "drop function " + Scripts.quoted("upkeep", row.get(0, String.class)) + "() cascade");
    }

    private List<String> functions(Section section) {
        TriggerFunctions functions = new TriggerFunctions(sources);
        return switch (section) {
            case USERS -> List.of(functions.users(UserChanges.readers(sources)));
            case EVENTS -> List.of(functions.rows(section), functions.eventStatements());
            default -> List.of(functions.rows(section));
        };
    }

    /** Row triggers spread to partitions by themselves. TRUNCATE of invoices shows in the table's storage. */
    private List<String> triggers(Section section, List<CatalogTable> family) {
        CatalogTable root = sources.table(section).catalog();
        String function = "capture_" + section.label();
        List<String> triggers = new ArrayList<>();
        triggers.add(trigger(section.label(), "after insert or update or delete", root, "row", function));
        for (CatalogTable member : family) {
            if (section == Section.USERS) {
                triggers.add(trigger("truncate_users", "after truncate", member, "statement", function));
            } else if (section == Section.EVENTS) {
                triggers.add(trigger("truncate", "before truncate", member, "statement", function + "_statement"));
            }
        }
        if (section == Section.EVENTS && isPartitioned(root)) {
            for (CatalogTable member : family) {
                for (String when : List.of("before", "after")) {
                    triggers.add(trigger(
                            when + "_move", when + " update or delete", member, "statement", function + "_statement"));
                }
            }
        }
        return triggers;
    }

    private boolean isPartitioned(CatalogTable table) {
        return sql.fetchSingle("select relkind = 'p' from pg_class where oid = ?::oid", table.oid())
                .get(0, boolean.class);
    }

    private static String trigger(String name, String when, CatalogTable table, String level, String function) {
        return "create or replace trigger upkeep_" + name + " " + when + " on "
                + Scripts.quoted(table.schema(), table.name()) + " for each " + level + " execute function upkeep."
                + function + "()";
    }
}
