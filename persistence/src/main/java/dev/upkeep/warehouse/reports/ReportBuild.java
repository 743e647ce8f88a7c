package dev.upkeep.warehouse.reports;

import dev.upkeep.mapping.Currencies;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.ScratchTables;
import dev.upkeep.warehouse.clickhouse.TooLargeException;
import dev.upkeep.warehouse.clickhouse.ValueType;
import dev.upkeep.warehouse.models.Freshness;
import dev.upkeep.warehouse.models.Versions;
import java.math.BigInteger;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;

/**
 * One build of the reports in ClickHouse. Each is filled beside the old one and swapped in, so it is never half there.
 *
 * <p>Adding changes to the old reports cannot be repeated, so it is done only after a build that is known to be
 * complete. A build that dies leaves a scratch table, and the next one then reads every row.
 */
public final class ReportBuild {
    private static final String MEMBERS = "upkeep_members";

    private final ClickHouse clickHouse;
    private final Sources sources;
    private final Freshness freshness;
    private final Baseline baseline;
    private final ScratchTables scratch;
    private final long version;

    public ReportBuild(DSLContext tx, ClickHouse clickHouse, Sources sources) {
        this.clickHouse = clickHouse;
        this.sources = sources;
        freshness = new Freshness(tx);
        baseline = new Baseline(clickHouse);
        scratch = new ScratchTables(clickHouse, "build");
        version = Versions.next(tx);
    }

    /** Adds the changes since the last build if it can, which holds up to {@code mostKeys} keys in memory. */
    public void update(int mostKeys) {
        freshness
                .lastBuild()
                .filter(last -> !scratch.followsFailure() && last.sizes().equals(baseline.sizes()))
                .flatMap(last -> updateMembers(last.version(), mostKeys))
                .ifPresentOrElse(this::finish, this::rebuild);
    }

    /** Reads every row. */
    public void rebuild() {
        Scope scope = Scope.everything();
        replace(MEMBERS, scope.members(version));
        finish(scope);
    }

    /** Empty if the changes are too many. */
    private Optional<Scope> updateMembers(long since, int mostKeys) {
        String limit = " SETTINGS max_rows_in_set = " + mostKeys + ", set_overflow_mode = 'throw'\n";
        Changes changes = new Changes(clickHouse, since);
        String actions =
                scratch.withColumns(Changes.columns(ValueType.ofUserId(sources).clickHouseType()));
        try {
            clickHouse.execute("INSERT INTO " + actions + limit + changes.actions());
            Scope scope = changes.scope(actions);
            clickHouse.execute("INSERT INTO " + MEMBERS + limit + scope.members(version));
            return Optional.of(scope);
        } catch (TooLargeException tooMany) {
            return Optional.empty();
        }
    }

    private void finish(Scope scope) {
        for (String report : List.of("revenue", "activity")) {
            replace(report, scope.report(report, version, unitsInOne()));
        }
        baseline.advance();
        freshness.remember(new Freshness.Build(version, baseline.sizes()));
        scratch.dropAll();
    }

    private void replace(String table, String query) {
        String next = scratch.like(table);
        clickHouse.execute("INSERT INTO " + next + "\n" + query);
        clickHouse.execute("EXCHANGE TABLES " + next + " AND " + table + " "
                + clickHouse.address().onCluster());
    }

    /** How many of the stored units make one of the currency. */
    private String unitsInOne() {
        if (!sources.mapping().find(MappingKey.INVOICES_MINOR_UNITS).orElse("").equals("true")) {
            return "1";
        }
        List<String> codes = Currency.getAvailableCurrencies().stream()
                .map(Currency::getCurrencyCode)
                .toList();
        return "transform(currency::String, ['%s'], %s, %s)"
                .formatted(
                        String.join("', '", codes),
                        codes.stream().map(ReportBuild::units).toList(),
                        units(""));
    }

    private static BigInteger units(String currency) {
        return BigInteger.TEN.pow(Currencies.digits(currency));
    }
}
