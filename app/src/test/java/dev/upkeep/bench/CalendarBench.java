package dev.upkeep.bench;

import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.Period;
import dev.upkeep.contributions.Recorder;
import dev.upkeep.schema.UserId;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rollup, direct recording, and reading a year. */
final class CalendarBench {
    private static final Duration LOAD = Duration.ofSeconds(4);
    private static final String DAY = "(happened_at at time zone 'Europe/Paris')::date";

    private final Shop shop;
    private final ContributionCalendar calendar;

    CalendarBench(Shop shop) {
        this.shop = shop;
        calendar = shop.upkeep().calendar();
    }

    void run() {
        shop.needEvents();
        shop.execute("create table day_counts (customer " + shop.idType()
                + ", day date, count bigint, primary key (customer, day))");
        double rollup = shop.time(() -> shop.complete(ContributionCalendar.ROLLUP));
        double theirs = Timing.rate(shop, 8, LOAD, this::updateThenInsert);
        Report.rates("Calendar rollup", shop.users * 10 / rollup, "a transaction per event, 8 clients", theirs);
        shop.execute("vacuum analyze");
        String heaviest = shop.value(
                "select customer from activity tablesample system (5) group by 1 order by count(*) desc limit 1");
        year("The heaviest user's year", new UserId(heaviest), " and customer = '" + heaviest + "'", 21);
        year("All users' year", null, "", 3);
        Report.rates(
                "Direct recording, 8 threads",
                Timing.rate(
                        shop, 8, LOAD, connection -> Recorder.record(connection, new UserId(shop.someUser()), null, 1)),
                "a transaction per event, 8 clients",
                theirs);
    }

    private void updateThenInsert(Connection connection) throws SQLException {
        String user = shop.someUser();
        connection.setAutoCommit(false);
        if (Timing.update(
                        connection,
                        "update day_counts set count = count + 1 where customer = ? and day = current_date",
                        user)
                == 0) {
            Timing.update(
                    connection, "insert into day_counts values (?, current_date, 1) on conflict do nothing", user);
        }
        connection.commit();
    }

    private void year(String work, @Nullable UserId user, String filter, int times) {
        Period year = Period.twelveMonthsTo(calendar.today());
        String rival = "select " + DAY + ", count(*) from activity where happened_at >= '" + year.first()
                + " Europe/Paris'" + filter + " group by 1 order by 1";
        Report.agree(
                work,
                calendar.activity(user, year).counts().entrySet().stream()
                        .map(day -> day.getKey() + "|" + day.getValue())
                        .toList(),
                shop.rows(rival));
        IntStream.range(0, 200).forEach(n -> calendar.activity(user, year));
        Report.times(
                work,
                Timing.median(21, n -> calendar.activity(user, year)),
                "GROUP BY on indexed events",
                Timing.median(times, n -> shop.rows(rival)));
    }
}
