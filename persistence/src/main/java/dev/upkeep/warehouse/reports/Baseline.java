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

    /** Moves up to the models as they are now, and returns the new {@link #sizes}. */
    String advance() {
        List<Long> rows = count(MODELS.stream().flatMap(model -> Stream.of(model.table(), table(model))));
        for (int index = 0; index < MODELS.size(); index++) {
            Model model = MODELS.get(index);
            if (rows.get(2 * index) > 0) {
                clickHouse.execute("ALTER TABLE " + table(model) + " REPLACE PARTITION tuple() FROM " + model.table());
            } else if (rows.get(2 * index + 1) > 0) {
                clickHouse.truncate(table(model));
            }
        }
        return sizes();
    }

    /** The numbers of rows in the baseline and the reports, which only a build changes. Members merge, so one stands for all. */
    String sizes() {
        Stream<String> built = Stream.of("revenue", "activity", "(SELECT 1 FROM upkeep_members LIMIT 1)");
        return count(Stream.concat(MODELS.stream().map(Baseline::table), built)).toString();
    }

    private List<Long> count(Stream<String> tables) {
        return clickHouse.counts(tables.toList());
    }
}
