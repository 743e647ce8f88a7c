package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.contributions.DayDetail;
import dev.upkeep.schema.UserId;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;

/** How the calendar's figures are put in words. */
final class Words {
    static final Messages TEXT = Messages.of("calendar");
    private static final DateTimeFormatter FULL_DAY = DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL);

    private Words() {}

    static String day(LocalDate day) {
        return FULL_DAY.format(day);
    }

    static String cell(LocalDate day, long count) {
        return TEXT.get("cell", contributions(count), day(day));
    }

    static String contributions(long count) {
        return TEXT.get("contributions", count);
    }

    static String headline(CalendarViewModel.Sheet sheet) {
        UserId user = sheet.history().user();
        String whose = user == null
                ? TEXT.get("everyone")
                : Formats.name(user, sheet.history().name());
        String total = contributions(sheet.inPeriod().total());
        Integer year = sheet.span().year();
        return year == null
                ? TEXT.get("headline.recent", whose, total)
                : TEXT.get("headline.year", whose, total, year.toString());
    }

    static String days(long count) {
        return TEXT.get("days", count);
    }

    /** What the list of a day's events leaves out; empty when it shows all there is. */
    static String beyondTheList(DayDetail day) {
        List<String> sentences = new ArrayList<>();
        if (day.pruned() > 0) {
            sentences.add(TEXT.get("day.pruned", day.pruned()));
        }
        if (day.recorded() > 0) {
            sentences.add(TEXT.get("day.recorded", day.recorded()));
        }
        if (day.remaining() > day.events().size()) {
            sentences.add(TEXT.get("day.more", day.events().size(), day.remaining()));
        }
        return day.contributions() == 0 && day.events().isEmpty()
                ? TEXT.get("day.nothing")
                : String.join(" ", sentences);
    }
}
