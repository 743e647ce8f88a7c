package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.calendar.CalendarViewModel.Sheet;
import dev.upkeep.app.ui.calendar.CalendarViewModel.Span;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.UserPicker;
import dev.upkeep.contributions.ActiveUser;
import dev.upkeep.contributions.Activity;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The figures, the heatmap, a day's events and the most active users. */
final class ActivityView {
    private final Console console;
    private final CalendarViewModel model;
    private final Parent root;

    @FXML
    private HBox tools;

    @FXML
    private Button allUsers;

    @FXML
    private Hyperlink userPage;

    @FXML
    private ComboBox<Span> span;

    @FXML
    private ComboBox<DayOfWeek> weekStart;

    @FXML
    private MenuButton export;

    @FXML
    private MenuItem savePicture;

    @FXML
    private MenuItem saveShown;

    @FXML
    private MenuItem saveEverything;

    @FXML
    private StatePane state;

    @FXML
    private FigureCard total;

    @FXML
    private FigureCard activeDays;

    @FXML
    private FigureCard currentStreak;

    @FXML
    private FigureCard longestStreak;

    @FXML
    private FigureCard busiestDay;

    @FXML
    private VBox picture;

    @FXML
    private Label headline;

    @FXML
    private Heatmap heatmap;

    @FXML
    private HBox details;

    @FXML
    private StatePane ranking;

    @FXML
    private TableView<ActiveUser> mostActive;

    ActivityView(Console console, CalendarViewModel model) {
        this.console = console;
        this.model = model;
        root = Layouts.load(this, "calendar", "activity");
        tools.getChildren().add(0, new UserPicker(console, model::show).field());
        details.getChildren().add(0, new DayView(console, model).root());
        bindChoices();
        bindExports();
        bindRanking();
        state.follow(model.history);
        heatmap.setOnOpen(model::open);
        model.selected.subscribe(heatmap::select);
        model.sheet.subscribe(sheet -> show());
    }

    Parent root() {
        return root;
    }

    private void bindChoices() {
        allUsers.setOnAction(event -> model.show(null));
        Nodes.showWhile(
                allUsers,
                model.sheet.map(sheet -> sheet.history().user() != null).orElse(false));
        Nodes.showWhile(userPage, allUsers.visibleProperty());
        userPage.setOnAction(event ->
                Optional.ofNullable(model.sheet.get().history().user()).ifPresent(console.navigation()::openUser));
        span.setConverter(Nodes.names(choice ->
                choice.year() == null ? TEXT.get("span.recent") : choice.year().toString()));
        span.valueProperty().subscribe((before, now) -> Optional.ofNullable(now).ifPresent(model::choose));
        weekStart.getItems().setAll(DayOfWeek.values());
        weekStart.setConverter(Nodes.names(day -> TEXT.get(
                "week.start", day.getDisplayName(TextStyle.SHORT, Locale.getDefault(Locale.Category.FORMAT)))));
        weekStart.setValue(WeekStart.load(console.home()));
        weekStart.valueProperty().subscribe((before, now) -> {
            show();
            console.background().run(() -> WeekStart.save(console.home(), now), () -> {});
        });
    }

    private void bindExports() {
        export.disableProperty().bind(model.sheet.isNull());
        offer(savePicture, "calendar.png", (file, done) -> {
            PngFile png = new PngFile(picture);
            console.background().run(() -> png.save(file), done);
        });
        offer(saveShown, "calendar.csv", model::saveShown);
        offer(saveEverything, "contributions.csv", model::saveEverything);
    }

    private void offer(MenuItem item, String name, BiConsumer<Path, Runnable> save) {
        item.setOnAction(event -> console.export(name, save));
    }

    private void bindRanking() {
        Columns.fit(mostActive);
        mostActive
                .getColumns()
                .setAll(List.of(
                        Columns.user(
                                TEXT.get("column.most_active"), 170, ActiveUser::id, ActiveUser::name, model::show),
                        Columns.number(TEXT.get("total"), 115, ActiveUser::contributions)));
        Columns.onOpen(mostActive, user -> model.show(user.id()));
        model.mostActive.onValue(mostActive.getItems()::setAll);
        ranking.follow(model.mostActive, List::isEmpty);
    }

    private void show() {
        Sheet sheet = model.sheet.get();
        if (sheet == null) {
            return;
        }
        if (!span.getItems().equals(sheet.spans())) {
            span.getItems().setAll(sheet.spans());
        }
        span.setValue(sheet.span());
        headline.setText(Words.headline(sheet));
        heatmap.show(sheet.history().activity(), sheet.period(), weekStart.getValue());
        heatmap.select(model.selected.get());
        showFigures(sheet.inPeriod(), sheet.history().activity());
    }

    private void showFigures(Activity period, Activity ever) {
        total.setValue(Formats.number(period.total()));
        activeDays.setValue(Formats.number(period.activeDays()));
        currentStreak.setValue(Words.days(ever.currentStreak()));
        longestStreak.setValue(Words.days(period.longestStreak()));
        Optional<LocalDate> busiest = period.busiestDay();
        busiestDay.setValue(busiest.map(Formats::day).orElse(Formats.NONE));
        busiestDay.setCaption(
                busiest.map(day -> TEXT.get("busiest.count", period.on(day))).orElse(TEXT.get("busiest")));
    }
}
