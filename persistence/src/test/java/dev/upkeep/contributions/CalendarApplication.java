package dev.upkeep.contributions;

import dev.upkeep.export.RowWriter;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The test shop with its events mapped, and the calendar beside plain SQL. */
final class CalendarApplication extends TestApplication {
    static final String MAPPING = USERS + EVENTS;
    static final UserId ONE = new UserId("1");

    CalendarApplication() {
        super(5);
    }

    ContributionCalendar calendar() {
        return upkeep().calendar();
    }

    void happen(int customer, String... times) {
        for (String time : times) {
            execute("insert into activity (customer, kind, happened_at) values (" + customer + ", 'pushed', '" + time
                    + "')");
        }
    }

    void rollUp() {
        complete(ContributionCalendar.ROLLUP);
    }

    /** The export, each row as {@code user|day|count}. */
    List<String> days() {
        List<String> days = new ArrayList<>();
        calendar().export(into(days));
        return days;
    }

    List<String> lowDays() {
        List<String> days = new ArrayList<>();
        upkeep().calendarCheck().verify(into(days));
        return days;
    }

    List<String> daysBySql(String table, String zone) {
        return rows("select customer, (happened_at at time zone '" + zone + "')::date, count(*) from " + table
                + " group by 1, 2 order by 1, 2");
    }

    private static RowWriter into(List<String> rows) {
        return cells -> rows.add(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining("|")));
    }
}
