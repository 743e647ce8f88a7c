package dev.upkeep.warehouse.reports;

import dev.upkeep.mapping.Currencies;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.SqlScript;
import java.math.BigInteger;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Builds the reports in ClickHouse. Each is filled beside the old one and swapped in, so it is never half there. */
public record ReportBuild(ClickHouse clickHouse, Sources sources) {
    public static final List<String> TABLES = List.of("revenue", "activity");

    /** Each attempt has a table of its own, since a killed process's insert may still be running on the server. */
    public void rebuild(String table) {
        String prefix = "upkeep_next_" + table + "_";
        String next = prefix + UUID.randomUUID().toString().replace("-", "");
        String onCluster = clickHouse.address().onCluster();
        clickHouse.tables().stream().filter(left -> left.startsWith(prefix)).forEach(clickHouse::drop);
        clickHouse.execute("CREATE TABLE " + next + " " + onCluster + " AS " + table);
        clickHouse.execute(
                "INSERT INTO " + next + "\n" + new SqlScript(table).text(Map.of("units_in_one", unitsInOne())));
        clickHouse.execute("EXCHANGE TABLES " + next + " AND " + table + " " + onCluster);
        clickHouse.drop(next);
    }

    /** How many of the stored units make one of the currency. */
    private String unitsInOne() {
        if (!sources.mapping().find(MappingKey.INVOICES_MINOR_UNITS).orElse("").equals("true")) {
            return "1";
        }
        List<String> codes = Currency.getAvailableCurrencies().stream()
                .map(Currency::getCurrencyCode)
                .toList();
        return "transform(i.currency::String, ['%s'], %s, %s)"
                .formatted(
                        String.join("', '", codes),
                        codes.stream().map(ReportBuild::units).toList(),
                        units(""));
    }

    private static BigInteger units(String currency) {
        return BigInteger.TEN.pow(Currencies.digits(currency));
    }
}
