package dev.upkeep.app.ui.calendar;

import static dev.upkeep.app.ui.calendar.Words.TEXT;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.contributions.DayDetail;
import dev.upkeep.contributions.DayDetail.Event;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The open day's events, and a sentence on the contributions that have none. */
final class DayView {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT);

    private final Parent root;
    private ZoneId zone = ZoneOffset.UTC;

    @FXML
    private StatePane state;

    @FXML
    private Label title;

    @FXML
    private Label note;

    @FXML
    private TableView<Event> events;

    DayView(Console console, CalendarViewModel model) {
        root = Layouts.load(this, "calendar", "day");
        TableColumn<Event, Event> user = Columns.user(
                TEXT.get("column.user"), 140, Event::user, Event::userName, console.navigation()::openUser);
        user.visibleProperty()
                .bind(model.sheet.map(sheet -> sheet.history().user() == null).orElse(true));
        Columns.fit(events);
        events.getColumns()
                .setAll(List.of(
                        Columns.text(
                                TEXT.get("column.time"),
                                90,
                                event -> TIME.format(event.at().atZone(zone))),
                        user,
                        Columns.text(TEXT.get("column.kind"), 100, Event::kind),
                        Columns.text(TEXT.get("column.summary"), 220, Event::summary)));
        Columns.onOpen(events, event -> console.navigation().openUser(event.user()));
        Nodes.hideWhenEmpty(note);
        state.follow(model.day);
        model.day.onValue(this::show);
    }

    Parent root() {
        return root;
    }

    private void show(DayDetail day) {
        zone = day.zone();
        title.setText(Words.cell(day.day(), day.contributions()));
        note.setText(Words.beyondTheList(day));
        events.getItems().setAll(day.events());
        events.scrollTo(0);
        events.setVisible(!day.events().isEmpty());
    }
}
