package dev.upkeep.warehouse.reports;

import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.models.Model;
import java.util.List;
import java.util.stream.Stream;

/** The models as the last build counted them. A merge drops a row's old version, so they are kept as hard links. */
record Baseline(ClickHouse clickHouse) {
    /** The models whose rows are actions. What was counted of users is in {@code upkeep_members}. */
    static final List<Model> MODELS = List.of(Model.INVOICES, Model.CONTRIBUTIONS, Model.RECORDED_CONTRIBUTIONS);

    static String table(Model model) {
        return "upkeep_counted_" + model.table();
    }

    /** Moves up to the models as they are now. ClickHouse refuses to replace a partition with an empty one. */
    void advance() {
        clickHouse.counts(MODELS, Model::table).forEach((model, rows) -> {
            if (rows > 0) {
                clickHouse.execute("ALTER TABLE " + table(model) + " REPLACE PARTITION tuple() FROM " + model.table());
            } else {
                clickHouse.truncate(table(model));
            }
        });
    }

    /** The numbers of rows in the baseline and the reports, which only a build changes. Members merge, so one counts. */
    String sizes() {
        Stream<String> built = Stream.of("revenue", "activity", "(SELECT 1 FROM upkeep_members LIMIT 1)");
        List<String> tables =
                Stream.concat(MODELS.stream().map(Baseline::table), built).toList();
        return clickHouse.counts(tables, table -> table).values().toString();
    }
}
