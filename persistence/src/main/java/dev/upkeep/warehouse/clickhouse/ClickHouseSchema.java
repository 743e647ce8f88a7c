package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.UpkeepException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * Upkeep's tables in ClickHouse. Every statement of a migration can be repeated, since ClickHouse has no
 * transactional DDL. The table {@code upkeep_migrations} says which have run and which database feeds the tables.
 *
 * @param source identifies the PostgreSQL database, in digits and slashes
 */
public record ClickHouseSchema(ClickHouseAddress address, String source, ValueType userId, ValueType invoiceId) {
    private static final List<SqlScript> MIGRATIONS =
            List.of(new SqlScript("clickhouse/V1__models"), new SqlScript("clickhouse/V2__reports"));
    private static final String HISTORY = "upkeep_migrations";
    private static final List<String> TABLES = List.of(
            "users",
            "invoices",
            "contributions",
            "recorded_contributions",
            "revenue",
            "activity",
            "upkeep_members",
            "upkeep_counted_invoices",
            "upkeep_counted_contributions",
            "upkeep_counted_recorded_contributions");

    /**
     * The calendar repeats every 400 years (146,097 days), which is just the span of Date32: a day is moved into that
     * span and its month moved back. Days outside the years 1 to 9999 have no month.
     */
    private static final String MONTH_OF_DAY = "if(day BETWEEN -719162 AND 2932896, toInt32("
            + "toRelativeMonthNum(addDays(toDate32('1900-01-01'), positiveModulo(day + 25567, 146097)))"
            + " + 4800 * (intDiv(day + 756052, 146097) - 5)), NULL)";

    private record Applied(int version, String source, String layout, String incarnation) {}

    /**
     * Brings the tables up to date, and makes them anew if the type of an id has changed.
     *
     * @param takeOver whether tables that another database feeds may be dropped
     * @return a name for these very tables, which changes whenever they start out empty
     */
    public String migrate(ClickHouse clickHouse, boolean takeOver) {
        clickHouse.ensureDatabase();
        List<String> tables = clickHouse.tables();
        Optional<Applied> last = tables.contains(HISTORY) ? lastApplied(clickHouse) : Optional.empty();
        refuseOthersTables(tables, last, takeOver);
        Applied current = last.filter(applied -> isUsable(applied, tables)).orElseGet(() -> startOver(clickHouse));
        for (int version = current.version() + 1; version <= MIGRATIONS.size(); version++) {
            statements(version).forEach(clickHouse::execute);
            remember(clickHouse, version, current.incarnation());
        }
        return current.incarnation();
    }

    List<String> statements(int version) {
        return MIGRATIONS
                .get(version - 1)
                .statements(Map.of(
                        "on_cluster", address.onCluster(),
                        "replicated", address.enginePrefix(),
                        "user_id_type", userId.clickHouseType(),
                        "invoice_id_type", invoiceId.clickHouseType(),
                        "month_of_day", MONTH_OF_DAY));
    }

    private void refuseOthersTables(List<String> tables, Optional<Applied> last, boolean takeOver) {
        if (last.isEmpty()) {
            tables.stream().filter(TABLES::contains).findFirst().ifPresent(table -> {
                throw new BadInputException(address + " has a table named " + table
                        + " that Upkeep did not make; name another database at the end of the address.");
            });
        } else if (!last.get().source().equals(source) && !takeOver) {
            throw new BadInputException(address + " is fed by another PostgreSQL database; name another database at the"
                    + " end of the address, or replace its contents with `upkeep warehouse connect --take-over`.");
        } else if (last.get().version() > MIGRATIONS.size()) {
            throw new UpkeepException(address + " was migrated by a newer Upkeep; upgrade this one.");
        }
    }

    private boolean isUsable(Applied applied, List<String> tables) {
        return applied.source().equals(source)
                && applied.layout().equals(layout())
                && applied.version() > 0
                && (applied.version() < MIGRATIONS.size() || tables.containsAll(TABLES));
    }

    /** The claim is written first and is not usable until a migration follows, so a crash here starts over again. */
    private Applied startOver(ClickHouse clickHouse) {
        clickHouse.execute("CREATE TABLE IF NOT EXISTS " + HISTORY + " " + address.onCluster()
                + " (step UInt64, version Int32, source String, layout String, incarnation String, at DateTime('UTC'))"
                + " ENGINE = " + address.enginePrefix() + "MergeTree ORDER BY step");
        Applied fresh = new Applied(0, source, layout(), UUID.randomUUID().toString());
        remember(clickHouse, 0, fresh.incarnation());
        TABLES.forEach(clickHouse::drop);
        return fresh;
    }

    private static Optional<Applied> lastApplied(ClickHouse clickHouse) {
        return clickHouse
                .list(
                        "SELECT version, source, layout, incarnation FROM " + HISTORY + " ORDER BY step DESC LIMIT 1",
                        row -> new Applied(row.getInteger(1), row.getString(2), row.getString(3), row.getString(4)))
                .stream()
                .findFirst();
    }

    private void remember(ClickHouse clickHouse, int version, String incarnation) {
        clickHouse.execute("INSERT INTO %s SELECT max(step) + 1, %s, '%s', '%s', '%s', now() FROM %s"
                .formatted(HISTORY, version, source, layout(), incarnation, HISTORY));
    }

    private String layout() {
        return userId + " " + invoiceId + " " + address.cluster();
    }
}
