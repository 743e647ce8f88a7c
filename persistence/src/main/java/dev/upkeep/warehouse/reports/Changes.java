package dev.upkeep.warehouse.reports;

import com.google.common.collect.Maps;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.models.Model;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What sets the models apart from the baseline. Each row sent since is taken out as it was and put in as it is, and
 * so is each invoice of a user sent since, whose tenant may have changed.
 *
 * <p>A PREWHERE comes before FINAL. That is sound for conditions on the key, and for "newer than the baseline", since
 * the last version of a row meets them whenever any version does.
 */
final class Changes {
    private final ClickHouse clickHouse;
    private final String isNew;
    private final Set<Model> changed;

    Changes(ClickHouse clickHouse, long since) {
        this.clickHouse = clickHouse;
        isNew = "version > " + since;
        Map<Model, Long> sent = clickHouse.counts(List.of(Model.values()), model -> model.table() + " WHERE " + isNew);
        changed = Maps.filterValues(sent, rows -> rows > 0).keySet();
    }

    /** The columns of an action. */
    static String columns(String userIdType) {
        return "sign Int8, user_id Nullable(" + userIdType + "), month Nullable(Int32), invoiced Bool,"
                + " currency LowCardinality(String), amount Nullable(Decimal(38, 18))";
    }

    /** A query of the signed actions. */
    String actions() {
        return Scope.actions(1, this::asTheyAre) + "UNION ALL\n" + Scope.actions(-1, this::asTheyWere);
    }

    /**
     * The scope that adds the {@link #actions} stored in a table. A month in which a user has lost an action and gained
     * none may have no other, so such users' months are read again from the models.
     */
    Scope scope(String table) {
        String owned = "SELECT assumeNotNull(user_id) FROM " + table + " WHERE user_id IS NOT NULL";
        String losers = "(" + owned + " GROUP BY user_id, month HAVING max(sign) < 0)";
        String gains = "SELECT user_id, month FROM " + table + " WHERE sign > 0";
        String touched = " PREWHERE id IN (" + owned + " UNION ALL " + newUsers() + ")";
        String all = "SELECT * FROM " + table;
        if (clickHouse.count(losers) == 0) {
            return new Scope(all, gains, touched, "false", true);
        }
        String histories = Scope.actions(1, model -> model.table() + " FINAL PREWHERE " + mayBelongTo(losers, model));
        return new Scope(
                all,
                gains + " UNION ALL SELECT user_id, month FROM (" + histories + ") WHERE user_id IN " + losers,
                touched,
                "id IN " + losers,
                true);
    }

    private String asTheyAre(Model model) {
        return rows(model.table(), model, isNew);
    }

    private String asTheyWere(Model model) {
        String key = model.keyNames();
        return rows(
                Baseline.table(model),
                model,
                "(" + key + ") IN (SELECT " + key + " FROM " + model.table() + " WHERE " + isNew + ")");
    }

    private String rows(String table, Model model, String wasSent) {
        List<String> conditions = Stream.of(
                        changed.contains(model) ? wasSent : "",
                        changed.contains(Model.USERS) && model == Model.INVOICES
                                ? mayBelongTo("(" + newUsers() + ")", model)
                                : "")
                .filter(condition -> !condition.isEmpty())
                .toList();
        return table + (conditions.isEmpty() ? Scope.NO_ROWS : " FINAL PREWHERE " + String.join(" OR ", conditions));
    }

    private String newUsers() {
        return "SELECT id FROM users WHERE " + isNew;
    }

    /** A condition on the key that holds for every row of these users. An invoice may have left them since. */
    private static String mayBelongTo(String users, Model model) {
        return model == Model.INVOICES
                ? "id IN (SELECT id FROM invoices WHERE user_id IN " + users + ")"
                : "user_id IN " + users;
    }
}
