package dev.upkeep.app.ui.users;

import dev.upkeep.alerts.UserAlerts.Alert;
import dev.upkeep.app.ui.calendar.Heatmap;
import dev.upkeep.app.ui.calendar.WeekStart;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.ltv.InvoiceColumns;
import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import dev.upkeep.mapping.Section;
import dev.upkeep.profile.Profile;
import dev.upkeep.profile.Profiles;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.Identity;
import dev.upkeep.users.User;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One user's page. */
public final class UserView implements Screen {
    private static final Messages TEXT = Messages.of("users");

    private final Parent root;
    private final Console console;
    private final UserViewModel model;
    private final Read<DayOfWeek> weekStart;

    @FXML
    private StatePane state;

    @FXML
    private ScrollPane scroll;

    @FXML
    private PageHeader header;

    @FXML
    private Button recount;

    @FXML
    private FlowPane facts;

    @FXML
    private GridPane figures;

    @FXML
    private VBox activityPanel;

    @FXML
    private Hyperlink calendar;

    @FXML
    private StatePane activityState;

    @FXML
    private Heatmap heatmap;

    @FXML
    private VBox invoicesPanel;

    @FXML
    private Label invoicesNote;

    @FXML
    private Hyperlink ranking;

    @FXML
    private StatePane invoicesState;

    @FXML
    private TableView<Invoice> invoices;

    @FXML
    private VBox alertsPanel;

    @FXML
    private Label alertsNote;

    @FXML
    private Hyperlink markAll;

    @FXML
    private StatePane alertsState;

    @FXML
    private TableView<Alert> alerts;

    public UserView(Console console) {
        this.console = console;
        root = Layouts.load(this, "users", "user");
        model = new UserViewModel(
                console.background(),
                console.upkeep().profiles(),
                console.upkeep().alerts().ofUsers(),
                console.notifier());
        weekStart = console.background().read();
        state.setEmptyIcon(Feather.USER_X);
        state.follow(model.profile, Optional::isEmpty);
        model.profile.onValue(found -> found.map(Profile::identity).ifPresent(this::showIdentity));
        Figures.bind(figures, model);
        bindActivity();
        bindInvoices();
        bindAlerts();
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void showUser(UserId user) {
        weekStart.load(() -> WeekStart.load(console.home()));
        model.show(user);
    }

    private void showIdentity(Identity identity) {
        User user = identity.user();
        header.setTitle(Formats.name(user.id(), user.name()));
        facts.getChildren().setAll(Facts.of(identity));
        scroll.setVvalue(0);
        // The page is uncovered only after this call.
        Platform.runLater(scroll::requestFocus);
    }

    private void bindActivity() {
        Nodes.showWhile(activityPanel, model.has(Section.EVENTS));
        activityState.follow(model.activity);
        model.activity.onValue(year -> drawHeatmap());
        weekStart.onValue(day -> drawHeatmap());
        calendar.setOnAction(event -> go(Destination.CALENDAR));
        heatmap.setOnOpen(day -> go(Destination.CALENDAR));
    }

    private void drawHeatmap() {
        model.activity
                .current()
                .ifPresent(
                        year -> weekStart.current().ifPresent(day -> heatmap.show(year, year.lastTwelveMonths(), day)));
    }

    private void bindInvoices() {
        Nodes.showWhile(invoicesPanel, model.has(Section.INVOICES));
        InvoiceColumns.fill(invoices);
        invoicesState.setEmptyIcon(Feather.FILE_TEXT);
        invoicesState.follow(model.spend, spend -> spend.invoices().isEmpty());
        model.spend.onValue(spend -> invoices.getItems().setAll(spend.invoices()));
        invoicesNote.textProperty().bind(model.spend.value().map(spend -> cutNote(spend.invoices())));
        Nodes.showWhile(
                ranking,
                model.spend.value().map(spend -> !spend.standings().isEmpty()).orElse(false));
        ranking.setOnAction(event -> go(Destination.LIFETIME_VALUE));
    }

    private void bindAlerts() {
        Nodes.showWhile(alertsPanel, model.has(Section.ALERTS));
        UserTables.alerts(alerts, console.isAdmin(), model::markViewed);
        alertsState.setEmptyIcon(Feather.BELL);
        alertsState.follow(model.inbox, inbox -> inbox.alerts().isEmpty());
        model.inbox.onValue(inbox -> alerts.getItems().setAll(inbox.alerts()));
        alertsNote.textProperty().bind(model.inbox.value().map(inbox -> cutNote(inbox.alerts())));
        Nodes.showWhile(recount, model.has(Section.ALERTS).map(has -> has && console.isAdmin()));
        Nodes.showWhile(
                markAll,
                model.inbox
                        .value()
                        .map(inbox -> inbox.unviewed() > 0 && console.isAdmin())
                        .orElse(false));
        recount.setOnAction(event -> model.recount());
        markAll.setOnAction(event -> confirmMarkAll());
    }

    private void confirmMarkAll() {
        UserId user = model.user();
        console.dialogs()
                .confirm(
                        TEXT.get("alerts.confirm"),
                        TEXT.get("alerts.confirm.detail", header.getTitle()),
                        TEXT.get("alerts.confirm.action"),
                        () -> model.markAllViewed(user));
    }

    private void go(Destination destination) {
        console.navigation().open(destination, model.user());
    }

    private static String cutNote(List<?> rows) {
        return rows.size() < Profiles.MOST_LISTED ? "" : TEXT.get("newest", rows.size());
    }
}
