package dev.upkeep.warehouse.reports;

import dev.upkeep.warehouse.clickhouse.SqlScript;
import dev.upkeep.warehouse.models.Model;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * What a build reads, as pieces of the report scripts. A build in full is one that adds every row to nothing.
 *
 * @param actions a query of the signed actions to add to the reports
 * @param monthActions a query of the users and months from which the members' months are made
 * @param memberFilter a clause that leaves the users to count again, for {@code users} and {@code upkeep_members}
 * @param isRecounted whether {@code monthActions} has all the months of the user {@code id}, and not just new ones
 * @param adds whether the old reports and members count
 */
record Scope(String actions, String monthActions, String memberFilter, String isRecounted, boolean adds) {
    /** A clause that spares a table the reading. */
    static final String NO_ROWS = " PREWHERE false";

    static Scope everything() {
        String all = actions(1, model -> model.table() + " FINAL");
        return new Scope(all, all, "", "true", false);
    }

    /** A query of the actions among some rows of each model. */
    static String actions(int sign, Function<Model, String> rows) {
        Map<String, String> pieces = new HashMap<>(Map.of("sign", Integer.toString(sign)));
        Baseline.MODELS.forEach(model -> pieces.put(model.table(), rows.apply(model)));
        return new SqlScript("reports/actions").text(pieces);
    }

    String members(long version) {
        return new SqlScript("reports/members")
                .text(Map.of(
                        "version", version,
                        "actions", monthActions,
                        "users", "users FINAL" + memberFilter,
                        "upkeep_members", "upkeep_members FINAL" + (adds ? memberFilter : NO_ROWS),
                        "is_recounted", isRecounted));
    }

    /** The query of a report, once the members of this version are there. */
    String report(String table, long version, String unitsInOne) {
        return new SqlScript("reports/" + table)
                .text(Map.of(
                        "version", version,
                        "actions", actions,
                        "units_in_one", unitsInOne,
                        "old_report", adds ? table : table + NO_ROWS));
    }
}
