package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.contributions.ActiveUser;
import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.DayDetail;
import dev.upkeep.contributions.Period;
import dev.upkeep.export.CsvFile;
import dev.upkeep.schema.UserId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** Whose calendar is shown, for what period, and which day is open. */
final class CalendarViewModel {
    private static final Duration REFRESH = Duration.ofSeconds(15);
    private static final int MOST_ACTIVE = 25;

    /** A user's whole history, or with no user that of all. */
    record History(@Nullable UserId user, String name, Activity activity) {}

    /** A calendar year, or with none the last twelve months. */
    record Span(@Nullable Integer year) {
        static final Span RECENT = new Span(null);
    }

    /** All that the heatmap and the figures show. */
    record Sheet(History history, Span span) {
        Period period() {
            Integer year = span.year();
            return year == null ? history.activity().lastTwelveMonths() : Period.year(year);
        }

        Activity inPeriod() {
            return history.activity().within(period());
        }

        List<Span> spans() {
            return Stream.concat(
                            Stream.of(Span.RECENT),
                            history.activity().years().stream().map(Span::new))
                    .toList();
        }
    }

    final Read<History> history;
    final Read<DayDetail> day;
    final Read<List<ActiveUser>> mostActive;
    final ObjectProperty<Sheet> sheet = new SimpleObjectProperty<>();
    final ObjectProperty<@Nullable LocalDate> selected = new SimpleObjectProperty<>();

    private final Background background;
    private final ContributionCalendar calendar;
    private @Nullable UserId user;
    private Span span = Span.RECENT;
    private @Nullable Period ranked;
    private boolean seen;

    CalendarViewModel(Background background, ContributionCalendar calendar) {
        this.background = background;
        this.calendar = calendar;
        history = background.read();
        day = background.read();
        mostActive = background.read();
        history.onValue(this::present);
        background.every(REFRESH, () -> {
            seen = true;
            rank();
            refresh();
        });
    }

    void refresh() {
        history.refresh(historyOf(user));
    }

    /** Shows one user, or with null all of them. */
    void show(@Nullable UserId next) {
        user = next;
        closeDay();
        // A day may have been opened in the old calendar while the new one loaded.
        history.load(historyOf(next), loaded -> closeDay());
    }

    void choose(Span next) {
        if (!next.equals(span)) {
            span = next;
            closeDay();
            history.current().ifPresent(this::present);
        }
    }

    void open(LocalDate date) {
        UserId whose = sheet.get().history().user();
        selected.set(date);
        day.clear();
        day.load(() -> calendar.day(whose, date));
    }

    /** Reads everything again, as after a job. */
    void reload() {
        history.load(historyOf(user));
        mostActive.reload();
        if (selected.get() != null) {
            day.reload();
        }
    }

    void saveShown(Path file, Runnable done) {
        Sheet shown = sheet.get();
        background.run(
                () -> CsvFile.save(
                        file,
                        ContributionCalendar.DAY_COLUMNS,
                        rows -> shown.inPeriod().write(shown.period(), rows)),
                done);
    }

    void saveEverything(Path file, Runnable done) {
        background.run(() -> CsvFile.save(file, ContributionCalendar.COLUMNS, calendar::export), done);
    }

    private void present(History read) {
        if (!new Sheet(read, span).spans().contains(span)) {
            span = Span.RECENT;
        }
        sheet.set(new Sheet(read, span));
        rank();
    }

    /** The ranking reads every user's days, so it is neither polled nor read ahead. */
    private void rank() {
        if (seen && sheet.get() != null && !sheet.get().period().equals(ranked)) {
            Period period = sheet.get().period();
            ranked = period;
            mostActive.clear();
            mostActive.load(() -> calendar.mostActive(period, MOST_ACTIVE));
        }
    }

    private void closeDay() {
        selected.set(null);
        day.clear();
    }

    private Supplier<History> historyOf(@Nullable UserId whose) {
        return () -> new History(whose, whose == null ? "" : calendar.name(whose), calendar.activity(whose));
    }
}
