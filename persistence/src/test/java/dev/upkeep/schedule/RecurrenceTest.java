package dev.upkeep.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.BadInputException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecurrenceTest {
    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");

    @ParameterizedTest
    @CsvSource({
        "15m,every 15m",
        "every 2 Hours,every 2h",
        "120 min,every 2h",
        "90s,every 90s",
        "24h,every 1d",
        "30  3 * * MON,30 3 * * MON"
    })
    void readsBackWhatItWrites(String given, String text) {
        assertThat(Recurrence.parse(given).text()).isEqualTo(text);
        assertThat(Recurrence.parse(text)).isEqualTo(Recurrence.parse(given));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "0s",
                "-1h",
                "15",
                "999999999d",
                "soon",
                "* * * *",
                "61 * * * *",
                "0 0 30 2 *",
                "*/0 * * * *",
                "a b c d e",
                "0 0 * * * *",
                "1- * * * *",
                ", * * * *",
                "/ * * * *"
            })
    void refusesWhatCannotRun(String given) {
        assertThatThrownBy(() -> Recurrence.parse(given)).isInstanceOf(BadInputException.class);
    }

    /** In 2027, Paris skips 02:00 to 03:00 on 28 March and repeats it on 31 October, both at 01:00 UTC. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            30 2 * * *;   2027-03-27T12:00; 2027-03-28T01:00 2027-03-29T00:30
            30 2 * * *;   2027-10-30T12:00; 2027-10-31T00:30 2027-11-01T01:30
            30 2 * * *;   2027-10-31T01:10; 2027-11-01T01:30
            0 9 * * *;    2027-03-27T00:00; 2027-03-27T08:00 2027-03-28T07:00
            */30 * * * *; 2027-10-31T00:10; 2027-10-31T00:30 2027-10-31T01:00 2027-10-31T01:30 2027-10-31T02:00
            */30 * * * *; 2027-03-28T00:10; 2027-03-28T00:30 2027-03-28T01:00 2027-03-28T01:30
            0 * 1 7 *;    2027-01-01T00:00; 2027-06-30T22:00 2027-06-30T23:00
            0 0 29 2 *;   2027-01-01T00:00; 2028-02-28T23:00 2032-02-28T23:00
            0 12 13 * 5;  2027-01-07T00:00; 2027-01-08T11:00 2027-01-13T11:00 2027-01-15T11:00
            0 12 * * 0;   2027-01-01T00:00; 2027-01-03T11:00 2027-01-10T11:00
            0 12 * * 6-7; 2027-01-01T00:00; 2027-01-02T11:00 2027-01-03T11:00 2027-01-09T11:00
            0 12 31 * *;  2027-02-01T00:00; 2027-03-31T10:00 2027-05-31T10:00
            1d;           2027-03-27T12:00; 2027-03-28T12:00
            """)
    void findsTheSlots(String text, String after, String slots) {
        Recurrence recurrence = Recurrence.parse(text);
        Instant at = Instant.parse(after + ":00Z");
        for (String slot : slots.split(" ", -1)) {
            at = recurrence.next(at, PARIS);
            assertThat(at).isEqualTo(slot + ":00Z");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Europe/Paris", "America/Santiago", "America/Havana", "Australia/Lord_Howe", "Asia/Kathmandu"})
    void aDailyTimeRunsOnceEveryDayOfTheYear(String name) {
        ZoneId zone = ZoneId.of(name);
        for (String text : List.of("0 0 * * *", "15 2 * * *", "30 23 * * *")) {
            Recurrence daily = Recurrence.cron(text);
            LocalDate first = LocalDate.of(2027, 1, 1);
            Instant at = first.atStartOfDay(zone).toInstant().minusNanos(1000);
            for (int day = 0; day < 365; day++) {
                at = daily.next(at, zone);
                assertThat(LocalDate.ofInstant(at, zone)).isEqualTo(first.plusDays(day));
            }
        }
    }
}
