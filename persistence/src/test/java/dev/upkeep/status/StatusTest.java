package dev.upkeep.status;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.jobs.Run;
import dev.upkeep.schedule.Recurrence;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StatusTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @BeforeEach
    void attach() {
        shop.attach(TestApplication.USERS + TestApplication.EVENTS);
    }

    @Test
    void aFeatureGoesFromNewToFresh() {
        shop.execute("insert into activity (customer) values (1), (2), (3)");
        assertThat(status().of(Feature.LIFETIME_VALUE).health()).isEqualTo(Health.OFF);
        assertThat(calendar().health()).isEqualTo(Health.NEW);
        assertThat(calendar().backlog()).isEqualTo(new Backlog(3, false, "events"));
        Run run = shop.complete(ContributionCalendar.ROLLUP);
        assertThat(calendar().health()).isEqualTo(Health.OK);
        assertThat(calendar().freshAsOf()).isBetween(run.startedAt(), run.finishedAt());
        assertThat(calendar().backlog()).isEqualTo(new Backlog(0, false, "events"));
    }

    @Test
    void theUserIndexOwesEveryoneUntilItIsBuiltAndAfterATruncate() {
        assertThat(status().of(Feature.USERS).backlog()).isEqualTo(new Backlog(3, false, "users"));
        shop.complete(shop.upkeep().users().indexJob());
        shop.execute("update customers set name = 'Ada' where id = 1");
        assertThat(status().of(Feature.USERS).backlog())
                .extracting(Backlog::text)
                .isEqualTo("1 change");
        assertThat(status().of(Feature.USERS).freshAsOf())
                .isEqualTo(shop.upkeep().users().indexStatus().completeAsOf());
        shop.execute("truncate customers cascade; insert into customers (id, name) values (8, 'A'), (9, 'B')");
        assertThat(status().of(Feature.USERS).backlog()).isEqualTo(new Backlog(2, false, "users"));
    }

    @Test
    void aLargeBacklogIsNotCountedToItsEnd() {
        shop.execute("insert into activity (customer) select 1 from generate_series(0, " + Gauges.LIMIT + ")");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> new Backlog(Gauges.LIMIT, true, "events")
                        .equals(calendar().backlog()));
    }

    @Test
    void aLockedTableCostsOnlyItsBacklog() {
        shop.complete(ContributionCalendar.ROLLUP);
        TestDatabase.execute(shop.session(), "begin; lock activity");
        assertThat(calendar()).matches(card -> card.backlog() == null && card.health() == Health.OK);
    }

    @Test
    void silentWorkersAndOverdueSlotsAreNoticed() {
        shop.upkeep().schedules().set("calendar-rollup", true, Recurrence.parse("30m"));
        shop.execute("""
                insert into upkeep.workers (id, process, seen_at) values (gen_random_uuid(), 'p', now() - interval '190 min');
                update upkeep.schedules set counted_from = now() - interval '190 min'
                """);
        assertThat(status().notices())
                .extracting(Notice::text)
                .anyMatch(text -> text.startsWith("No worker has run for 3 hours"))
                .anyMatch(text -> text.endsWith("was due 2 hours ago."));
        assertThat(calendar().health()).isEqualTo(Health.WARNING);
    }

    @Test
    void aChangedTableAndAPausedRunAreNoticed() {
        shop.upkeep()
                .jobs()
                .pause(shop.upkeep().jobs().start(ContributionCalendar.ROLLUP).id());
        shop.execute("alter table activity rename happened_at to at");
        assertThat(calendar().notices())
                .extracting(Notice::kind)
                .containsExactly(Notice.Kind.TABLE_CHANGED, Notice.Kind.RUN_PAUSED);
        assertThat(calendar().health()).isEqualTo(Health.FAILING);
    }

    @Test
    void theWarehouseIsOffUntilItIsConnected() {
        assertThat(status().of(Feature.WAREHOUSE).health()).isEqualTo(Health.OFF);
        connectWarehouse();
        assertThat(status().of(Feature.WAREHOUSE).health()).isEqualTo(Health.NEW);
    }

    @Test
    void aViewerSeesTheSamePicture() {
        shop.attach(TestApplication.EVERYTHING);
        connectWarehouse();
        shop.execute("insert into activity (customer) values (1)");
        String viewer = shop.createRole("viewer");
        shop.upkeep().grants().grant(Level.VIEWER, viewer);
        Status theirs =
                shop.closeLater(Upkeep.open(shop.address(viewer))).status().read();
        assertThat(theirs.features())
                .extracting(FeatureStatus::backlog)
                .doesNotContainNull()
                .isEqualTo(
                        status().features().stream().map(FeatureStatus::backlog).toList());
    }

    /** The status never contacts ClickHouse, so the row is enough. */
    private void connectWarehouse() {
        shop.execute(
                "insert into upkeep.warehouse (endpoint, login, database, cluster) values ('http://127.0.0.1:8123', 'default', 'upkeep', '')");
    }

    private Status status() {
        return shop.upkeep().status().read();
    }

    private FeatureStatus calendar() {
        return status().of(Feature.CALENDAR);
    }
}
