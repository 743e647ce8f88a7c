package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.app.ui.kit.UserPicker;
import dev.upkeep.app.ui.ltv.LifetimeValueViewModel.PastSnapshot;
import dev.upkeep.jobs.RunState;
import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.lifetimevalue.LifetimeValue.Freshness;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.SpendSummary;
import dev.upkeep.schema.UserId;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Customers by spend to date. */
public final class LifetimeValueView implements Screen {
    private final Console console;
    private final LifetimeValueViewModel model;
    private final Parent root;

    @FXML
    private ComboBox<String> currency;

    @FXML
    private Button export;

    @FXML
    private Button start;

    @FXML
    private TimeLabel asOf;

    @FXML
    private Badge waiting;

    @FXML
    private RunPanel run;

    @FXML
    private StatePane built;

    @FXML
    private StatePane currencyState;

    @FXML
    private FigureCard revenue;

    @FXML
    private FigureCard paying;

    @FXML
    private FigureCard topPercent;

    @FXML
    private FigureCard topTenth;

    @FXML
    private TabPane tabs;

    @FXML
    private HBox filters;

    @FXML
    private TextField minimum;

    @FXML
    private Label minimumHint;

    @FXML
    private StatePane rankingState;

    @FXML
    private TableView<RankedCustomer> ranking;

    @FXML
    private StatePane distributionState;

    @FXML
    private BarChart<String, Number> distribution;

    @FXML
    private StatePane historyState;

    @FXML
    private TableView<PastSnapshot> history;

    public LifetimeValueView(Console console) {
        this.console = console;
        root = Layouts.load(this, "ltv", "ltv");
        model = new LifetimeValueViewModel(
                console.background(),
                console.upkeep().lifetimeValue(),
                console.upkeep().jobs());
        bindSnapshot();
        bindFilters();
        RankingTable.bind(ranking, model, console);
        rankingState.follow(model.rows);
        SnapshotTable.bind(history, model.history);
        historyState.follow(model.history, List::isEmpty);
        Charts.plain(distribution);
        distributionState.follow(model.summary, summary -> summary.paying() == 0);
        model.summary.onValue(this::showSummary);
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void prepare() {
        model.prepare();
    }

    @Override
    public void showUser(UserId user) {
        tabs.getSelectionModel().selectFirst();
        model.jumpTo(user, () -> console.notifier().show(Tone.INFO, TEXT.get("jump.unranked")));
    }

    private void bindSnapshot() {
        run.bind(model.snapshot, console.isAdmin());
        Nodes.showWhile(
                run,
                model.snapshot
                        .run()
                        .map(latest -> latest.state() != RunState.SUCCEEDED && latest.state() != RunState.CANCELLED)
                        .orElse(false));
        RunPanel.bindStart(start, model.snapshot, console.isAdmin());
        built.setEmptyDetail(console.isAdmin() ? TEXT.get("unbuilt.admin") : TEXT.get("unbuilt.viewer"));
        built.follow(model.freshness, freshness -> !freshness.ready());
        currencyState.follow(model.currencyRead);
        model.freshness.onValue(this::showFreshness);
    }

    private void bindFilters() {
        TextField jump = new UserPicker(console, this::showUser).field();
        jump.setPromptText(TEXT.get("jump"));
        filters.getChildren().add(0, jump);
        currency.setConverter(Nodes.names(Words::currency));
        currency.setItems(model.currencies);
        currency.valueProperty().bindBidirectional(model.currency);
        Nodes.showWhile(currency, Bindings.size(model.currencies).greaterThan(1));
        minimum.textProperty().bindBidirectional(model.minimumTotal);
        model.minimumTotal.subscribe(typed -> {
            minimum.pseudoClassStateChanged(Styles.STATE_DANGER, !MinimumTotal.isValid(typed));
            Nodes.show(minimumHint, !MinimumTotal.isValid(typed));
        });
        export.disableProperty().bind(model.currency.isNull().or(minimumHint.visibleProperty()));
        export.setOnAction(event -> console.export("customers.csv", model::export));
    }

    private void showFreshness(Freshness freshness) {
        asOf.setTime(freshness.asOf());
        String count =
                Formats.number(freshness.waiting()) + (freshness.waiting() < LifetimeValue.MAX_BACKLOG ? "" : "+");
        if (freshness.waiting() == 0) {
            waiting.show(Tone.SUCCESS, TEXT.get("waiting.none"));
        } else {
            waiting.show(
                    Tone.INFO, freshness.waiting() == 1 ? TEXT.get("waiting.one") : TEXT.get("waiting.many", count));
        }
    }

    private void showSummary(SpendSummary summary) {
        revenue.setValue(Formats.money(summary.revenue(), summary.currency()));
        paying.setValue(Formats.number(summary.paying()));
        paying.setNote(TEXT.get("paying.note", Formats.number(summary.customers())));
        topPercent.setValue(Formats.percent(summary.topPercentShare()));
        topTenth.setValue(Formats.percent(summary.topTenthShare()));
        XYChart.Series<String, Number> series = new XYChart.Series<>();
        for (SpendSummary.Band band : summary.distribution()) {
            series.getData()
                    .add(Charts.point(
                            Formats.compact(band.from().doubleValue()) + "+",
                            band.customers(),
                            TEXT.get(
                                    "distribution.band",
                                    Formats.number(band.customers()),
                                    Formats.money(band.revenue(), summary.currency()))));
        }
        distribution.getData().clear();
        distribution.getData().add(series);
        distribution
                .getXAxis()
                .setLabel(
                        summary.currency().isEmpty()
                                ? TEXT.get("total")
                                : TEXT.get("distribution.axis", summary.currency()));
    }
}
