package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.export.CsvFile;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportChoices;
import dev.upkeep.warehouse.reports.ReportFilter;
import dev.upkeep.warehouse.reports.ReportSummary;
import dev.upkeep.warehouse.reports.Reports;
import java.nio.file.Path;
import java.time.Duration;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The published reports under the chosen filters. */
final class ReportsViewModel {
    /**
     * What the charts show.
     *
     * @param latest the last month for which retention is known
     */
    record Shown(ReportSummary summary, ReportFilter filter, Optional<YearMonth> latest) {}

    final Read<ReportChoices> choices;
    final Read<Shown> shown;
    final ObjectProperty<Report> report = new SimpleObjectProperty<>(Report.REVENUE);

    /** None stands for all that the role may see. */
    final ObjectProperty<List<String>> tenants = new SimpleObjectProperty<>(List.of());

    /** Null until the user picks one. */
    final ObjectProperty<String> currency = new SimpleObjectProperty<>();

    final ObjectProperty<Period> period = new SimpleObjectProperty<>(Period.USUAL);

    private final Background background;
    private final Reports reports;

    ReportsViewModel(Background background, Reports reports) {
        this.background = background;
        this.reports = reports;
        shown = background.read();
        choices = background.poll(Duration.ofSeconds(5), reports::choices);
        choices.onValue(offered -> load());
        Stream.of(tenants, currency, period).forEach(filter -> filter.subscribe(this::load));
    }

    /** Writes the chosen report as it is filtered, with a row for each tenant. */
    void export(Path file, Runnable done) {
        Report chosen = report.get();
        ReportFilter filter = filter(choices.current().orElseThrow());
        background.run(() -> CsvFile.save(file, chosen.columns(), rows -> reports.export(chosen, filter, rows)), done);
    }

    /** Currencies are never added together, so one is always in force: the busiest, unless another is picked. */
    @Nullable
    String currencyAmong(ReportChoices offered) {
        return offered.currencies().stream()
                .filter(code -> code.equals(currency.get()))
                .findFirst()
                .or(() -> offered.currencies().stream().findFirst())
                .orElse(null);
    }

    private void load() {
        ReportChoices offered = choices.current().orElse(null);
        if (offered == null || offered.asOf() == null) {
            shown.clear();
            return;
        }
        ReportFilter filter = filter(offered);
        shown.load(() -> new Shown(reports.summary(filter), filter, offered.latest()));
    }

    private ReportFilter filter(ReportChoices offered) {
        return period.get().filter(offered, tenants.get(), currencyAmong(offered));
    }
}
