package dev.upkeep.contributions;

import static dev.upkeep.contributions.CalendarApplication.MAPPING;
import static dev.upkeep.contributions.CalendarApplication.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.mapping.MappingFile;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes of the zone or of the counted kinds. */
class RecountTest {
    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    @Test
    void onlyWhatEventsStillBackMovesAndTheRestIsAnnounced() {
        app.happen(1, "2024-01-01 22:00Z", "2024-01-01 23:00Z");
        app.attach(MAPPING);
        app.rollUp();
        app.execute("delete from activity where id = 1");
        app.calendar().record(ONE, Instant.parse("2024-01-01T23:00:00Z"), 4);

        assertThat(notice("UTC")).isEmpty();
        assertThat(notice("Asia/Tokyo").orElseThrow()).contains("1 from deleted events and 4 recorded directly");
        app.attach("Asia/Tokyo", MAPPING);
        assertThat(app.lowDays()).isEmpty();
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2024-01-01|5", "1|2024-01-02|1");
    }

    @Test
    void aNewStoredZoneMovesTimestampsWithoutOne() {
        app.execute("alter table activity alter happened_at type timestamp");
        app.happen(1, "2024-01-01 03:00");
        app.attach(MAPPING);
        app.rollUp();
        app.attach("stored_time_zone = \"Asia/Tokyo\"\n" + MAPPING);
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2023-12-31|1");
    }

    @Test
    void aNewListOfKindsRecountsTheRemainingEvents() {
        app.execute("insert into activity (customer, kind, happened_at)"
                + " select 1, unnest(array['pushed', 'pushed', 'viewed', null]), '2024-01-01Z'");
        app.attach(MAPPING);
        app.rollUp();
        app.execute("delete from activity where id = 1");
        app.attach(MAPPING + "counted_kinds = [\"pushed\"]");
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2024-01-01|2");
        app.attach(MAPPING + "counted_kinds = [\"pushed\", \"viewed\"]");
        app.rollUp();
        assertThat(app.days()).containsExactly("1|2024-01-01|3");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void zonesChangeExactlyWhileEventsAreWritten(long seed) {
        String zone = changeZonesDuring(seed, false);
        assertThat(app.days()).isEqualTo(app.daysBySql("activity", zone));
    }

    @Test
    void noEventIsLostOrCountedTwiceWhileEventsAreDeletedToo() {
        changeZonesDuring(3, true);
        long ever = Long.parseLong(app.value("select last_value from activity_id_seq"));
        assertThat(app.calendar().activity(null).total()).isEqualTo(ever);
        assertThat(app.value("select count(*) from upkeep.contributions where counted < 0"))
                .isEqualTo("0");
    }

    private String changeZonesDuring(long seed, boolean deleting) {
        List<String> zones = List.of("Pacific/Kiritimati", "America/St_Johns", "Europe/Paris");
        app.attach(MAPPING);
        AtomicBoolean running = new AtomicBoolean(true);
        CompletableFuture<Void> writer = CompletableFuture.runAsync(() -> {
            Random random = new Random(seed);
            while (running.get()) {
                app.execute(write(random, deleting));
            }
        });
        try {
            for (String zone : zones) {
                app.attach(zone, MAPPING);
                app.rollUp();
                assertThat(app.lowDays()).isEmpty();
            }
        } finally {
            running.set(false);
            writer.join();
        }
        app.rollUp();
        assertThat(app.upkeep().calendarCheck().verify(cells -> {}).isClean()).isTrue();
        return zones.get(zones.size() - 1);
    }

    private static String write(Random random, boolean deleting) {
        String time = "now() + interval '" + (random.nextInt(200) - 198) + " hours'";
        String any = " where id = (select max(id) from activity) - " + random.nextInt(50);
        return "select pg_sleep(0.005); "
                + switch (random.nextInt(deleting ? 5 : 4)) {
                    case 0 -> "update activity set happened_at = " + time + any;
                    case 4 -> "delete from activity" + any;
                    default ->
                        "insert into activity (customer, happened_at) values (" + random.nextInt(1, 4) + ", " + time
                                + ")";
                };
    }

    private Optional<String> notice(String zone) {
        return app.upkeep()
                .unbackedHistory()
                .recountNotice(MappingFile.parse("time_zone = \"" + zone + "\"\n" + MAPPING));
    }
}
