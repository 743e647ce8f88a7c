package dev.upkeep.contributions;

import static dev.upkeep.contributions.CalendarApplication.MAPPING;
import static dev.upkeep.contributions.CalendarApplication.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.schema.UserId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalendarTest {
    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    @Test
    void aDayFollowsItsOwnOffsetInTheCellAndInTheList() {
        app.happen(1, "2025-03-29 23:09+01", "2025-03-30 23:59+02", "2025-03-31 00:00+02");
        app.attach("Europe/Paris", MAPPING);
        List<String> expected = List.of("1|2025-03-29|1", "1|2025-03-30|1", "1|2025-03-31|1");
        assertThat(app.days()).isEqualTo(expected);
        app.rollUp();
        assertThat(app.days()).isEqualTo(expected);
        assertThat(app.calendar().day(ONE, LocalDate.of(2025, 3, 29)).events())
                .containsExactly(
                        new DayDetail.Event(Instant.parse("2025-03-29T22:09:00Z"), ONE, "Customer 1", "pushed", ""));
    }

    @Test
    void readsAreLiveAndDirectCountsAddUp() {
        app.happen(1, "2024-02-29 10:00Z");
        app.attach(MAPPING);
        app.rollUp();
        app.happen(1, "2024-02-29 09:00Z", "2024-03-01 09:00Z");
        app.happen(2, "2024-02-29 11:00Z");
        app.calendar().record(ONE, Instant.parse("2024-02-29T23:59:59.999999999Z"), 5);
        LocalDate leap = LocalDate.of(2024, 2, 29);
        for (int round = 0; round < 2; round++) {
            assertThat(app.calendar().activity(ONE).counts()).isEqualTo(Map.of(leap, 7L, leap.plusDays(1), 1L));
            assertThat(app.calendar().activity(null, new Period(leap, leap)).counts())
                    .isEqualTo(Map.of(leap, 8L));
            assertThat(app.calendar().mostActive(Period.year(2024), 1))
                    .containsExactly(new ActiveUser(ONE, "Customer 1", 8));
            assertThat(app.lowDays()).isEmpty();
            app.rollUp();
        }
        assertThat(app.rows("select backend, recorded from upkeep.recorded_days"))
                .containsExactly("0|5");
    }

    @Test
    void onlyEventsWithACountedKindAUserAndATimeCount() {
        app.happen(1, "2024-01-01Z", "infinity", "-infinity");
        app.execute("insert into activity (customer, kind, happened_at) values (1, 'viewed', '2024-01-01Z'),"
                + " (null, 'pushed', '2024-01-01Z'), (1, 'pushed', null), (1, null, '2024-01-01Z')");
        app.attach(MAPPING + "counted_kinds = [\"pushed\"]");
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2024-01-01|1");
        assertThat(app.calendar().day(null, LocalDate.of(2024, 1, 1)).remaining())
                .isEqualTo(1);
    }

    @Test
    void daysFarFromTodayAreExportedButNotDrawn() {
        app.happen(1, "0044-03-15 12:00Z BC", "1582-10-10 12:00Z", "12000-01-01 12:00Z");
        app.attach(MAPPING);
        app.rollUp();
        assertThat(app.days()).containsExactly("1|0044-03-15 BC|1", "1|1582-10-10|1", "1|12000-01-01|1");
        assertThat(app.calendar().activity(ONE).counts()).containsOnlyKeys(LocalDate.of(1582, 10, 10));
    }

    @Test
    void deletingEventsLowersNothingAndTheDaySaysSo() {
        app.happen(1, "2024-01-01 10:00Z", "2024-01-01 11:00Z");
        app.attach(MAPPING);
        app.rollUp();
        app.happen(1, "2024-01-01 09:00Z", "2024-01-01 12:00Z");
        app.execute("delete from activity where id <> 2");
        app.rollUp();
        DayDetail day = app.calendar().day(ONE, LocalDate.of(2024, 1, 1));
        assertThat(List.of(day.contributions(), day.remaining(), day.pruned())).containsExactly(4L, 1L, 3L);
    }

    @Test
    void aRepairRaisesLowDaysAndKeepsHistoryAndDirectCounts() {
        app.happen(1, "2020-01-01 10:00Z", "2024-01-01 10:00Z", "2024-01-01 11:00Z");
        app.attach(MAPPING);
        app.rollUp();
        app.calendar().record(ONE, Instant.parse("2024-01-01T10:00:00Z"), 10);
        app.execute("delete from activity where id = 1; delete from upkeep.contributions where day = '2024-01-01'");
        assertThat(app.lowDays()).containsExactly("1|2024-01-01|2");
        app.upkeep().calendarCheck().requestRepair();
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2020-01-01|1", "1|2024-01-01|12");
        assertThat(app.calendar().activity(null).total()).isEqualTo(13);
        assertThat(app.upkeep().calendarCheck().verify(cells -> {}).isClean()).isTrue();
    }

    @Test
    void eventsMissedWhileTheTriggersWereOffAreRaisedAfterAttaching() {
        app.happen(1, "2020-01-01Z", "2024-01-01Z");
        app.attach(MAPPING);
        app.rollUp();
        app.execute("delete from activity where id = 1; alter table activity disable trigger user");
        app.happen(2, "2022-01-01Z");
        app.attach(MAPPING);
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2020-01-01|1", "1|2024-01-01|1", "2|2022-01-01|1");
    }

    @Test
    void aViewerReadsButCannotRecord() {
        app.happen(1, "2024-01-01 10:00Z");
        app.attach(MAPPING);
        String role = app.createRole("viewer");
        app.upkeep().grants().grant(Level.VIEWER, role);
        ContributionCalendar seen =
                app.closeLater(Upkeep.open(app.address(role))).calendar();
        assertThat(seen.activity(null).total()).isEqualTo(1);
        assertThat(seen.day(ONE, LocalDate.of(2024, 1, 1)).events()).hasSize(1);
        assertThat(seen.mostActive(Period.year(2024), 5)).hasSize(1);
        assertThatThrownBy(() -> seen.record(ONE, null, 1)).hasStackTraceContaining("permission denied");
    }

    @ParameterizedTest
    @CsvSource({"uuid, date", "text, timestamp", "integer, timestamptz"})
    void anyTypeOfIdAndTimeWillDo(String id, String time) {
        UserId user = new UserId(id.equals("uuid") ? new UUID(0, 7).toString() : "7");
        app.execute("truncate customers; alter table customers alter id type " + id + " using null;"
                + " alter table activity alter customer type " + id + " using null, alter happened_at type " + time
                + ";"
                + " insert into customers (id) values ('" + user + "');"
                + " insert into activity (customer, happened_at) values ('" + user + "', '2024-01-02 02:00')");
        app.attach("America/Lima", MAPPING);
        app.rollUp();
        LocalDate day = LocalDate.of(2024, 1, time.equals("date") ? 2 : 1);
        app.calendar().record(user, day.atTime(12, 0).toInstant(ZoneOffset.UTC), 2);
        assertThat(app.calendar().activity(user).counts()).isEqualTo(Map.of(day, 3L));
        assertThat(app.calendar().activity(null).counts()).isEqualTo(Map.of(day, 3L));
        assertThat(app.calendar().day(user, day).events()).hasSize(1);
        assertThat(app.calendar().mostActive(Period.year(2024), 5)).containsExactly(new ActiveUser(user, "", 3));
    }

    @Test
    void historyWithoutEventsIsSavedOnlyWhenThereIsSome(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("history.csv");
        app.happen(1, "2020-01-01 10:00Z", "2020-01-01 11:00Z");
        app.attach(MAPPING);
        app.rollUp();
        app.happen(2, "2024-01-01Z");
        assertThat(app.upkeep().unbackedHistory().save(file)).isZero();
        assertThat(file).doesNotExist();

        app.execute("delete from activity where id <> 1");
        app.calendar().record(ONE, Instant.parse("2020-01-01T10:00:00Z"), 3);
        app.upkeep().unbackedHistory().save(file);
        assertThat(Files.readAllLines(file))
                .endsWith("1,2020-01-01,4", "2,2024-01-01,1")
                .hasSize(3);

        app.execute("drop table activity");
        app.upkeep().unbackedHistory().save(file);
        assertThat(Files.readAllLines(file)).contains("1,2020-01-01,5");
    }
}
