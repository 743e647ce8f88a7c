package dev.upkeep.app.ui.ltv;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.PagedRows;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.export.CsvFile;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.lifetimevalue.LifetimeValue.Freshness;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.Ranking;
import dev.upkeep.lifetimevalue.RankingQuery;
import dev.upkeep.lifetimevalue.RankingSort;
import dev.upkeep.lifetimevalue.SpendSummary;
import dev.upkeep.rollup.RollupCheckpoint;
import dev.upkeep.schema.UserId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** What the screen shows, and what can be done on it. */
final class LifetimeValueViewModel {
    private static final int HISTORY = 200;

    /** A snapshot's run with its cursor range and counts. */
    record PastSnapshot(Run run, RollupCheckpoint figures) {}

    final Read<Freshness> freshness;
    final Read<List<String>> currencyRead;
    final Read<SpendSummary> summary;
    final Read<List<PastSnapshot>> history;
    final PagedRows<RankedCustomer> rows;
    final RunModel snapshot;
    final ObservableList<String> currencies = FXCollections.observableArrayList();
    final ObjectProperty<String> currency = new SimpleObjectProperty<>();
    final StringProperty minimumTotal = new SimpleStringProperty("");

    private final Background background;
    private final LifetimeValue feature;
    private final Ranking ranking;

    private final Read<List<RankedCustomer>> standings;
    private RankingSort sort = RankingSort.TOTAL;
    private boolean descending = true;
    private @Nullable Instant shownAsOf;
    private @Nullable Runnable whenReady;

    LifetimeValueViewModel(Background background, LifetimeValue feature, Jobs jobs) {
        this.background = background;
        this.feature = feature;
        ranking = feature.ranking();
        freshness = background.poll(Duration.ofSeconds(3), feature::freshness);
        history = background.poll(
                Duration.ofSeconds(15),
                () -> jobs.history(LifetimeValue.JOB, null, HISTORY).stream()
                        .map(run -> new PastSnapshot(run, Jobs.checkpoint(feature.snapshot(), run)))
                        .toList());
        summary = background.read();
        currencyRead = background.read();
        standings = background.read();
        rows = new PagedRows<>(background);
        snapshot = new RunModel(background, jobs, feature.snapshot());
        snapshot.onRest(run -> {
            freshness.reload();
            history.reload();
        });
        freshness.onValue(this::follow);
        currency.subscribe(() -> {
            showRows();
            showSummary();
        });
        minimumTotal.subscribe(this::showRows);
    }

    /** The freshness leads to the figures and the first page. */
    void prepare() {
        freshness.refresh(feature::freshness);
    }

    void sortBy(RankingSort column, boolean ascending) {
        sort = column;
        descending = !ascending;
        showRows();
    }

    /** Opens the ranking at a customer, in the currency shown if they have paid in it. */
    void jumpTo(UserId user, Runnable notRanked) {
        if (currency.get() == null) {
            whenReady = () -> jumpTo(user, notRanked);
            return;
        }
        standings.load(
                () -> ranking.standings(user),
                found -> found.stream()
                        .filter(row -> row.currency().equals(currency.get()))
                        .findFirst()
                        .or(() -> found.stream().findFirst())
                        .ifPresentOrElse(this::showFrom, notRanked));
    }

    /** Saves every customer that passes the filters, in the order of their rank. */
    void export(Path file, Runnable done) {
        RankingQuery query = query();
        background.run(
                () -> CsvFile.save(
                        file,
                        RankedCustomer.COLUMNS,
                        out -> ranking.stream(
                                query.currency(), query.minimumTotal(), Long.MAX_VALUE, row -> row.writeTo(out))),
                done);
    }

    private void showFrom(RankedCustomer row) {
        minimumTotal.set("");
        currency.set(row.currency());
        rows.showFrom(new RankingPages(ranking, query()), row);
    }

    private void follow(Freshness now) {
        if (now.ready() && !Objects.equals(now.asOf(), shownAsOf)) {
            shownAsOf = now.asOf();
            currencyRead.load(ranking::currencies, this::showCurrencies);
        }
    }

    private void showCurrencies(List<String> found) {
        String chosen = currency.get();
        List<String> codes = found.isEmpty() ? List.of("") : found;
        if (!currencies.equals(codes)) {
            currencies.setAll(codes);
        }
        if (chosen != null && chosen.equals(currency.get()) && codes.contains(chosen)) {
            showRows();
            showSummary();
        } else {
            currency.set(chosen != null && codes.contains(chosen) ? chosen : codes.get(0));
        }
        Runnable waiting = whenReady;
        whenReady = null;
        if (waiting != null) {
            waiting.run();
        }
    }

    private void showRows() {
        if (currency.get() != null && MinimumTotal.isValid(minimumTotal.get())) {
            rows.show(new RankingPages(ranking, query()));
        }
    }

    private void showSummary() {
        String code = currency.get();
        if (code != null) {
            summary.load(() -> ranking.summary(code));
        }
    }

    private RankingQuery query() {
        return new RankingQuery(
                currency.get(), MinimumTotal.parse(minimumTotal.get()).orElse(null), sort, descending);
    }
}
