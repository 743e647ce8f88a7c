package dev.upkeep.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.CountingJob;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.jobs.Worker;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.testkit.TestApplication;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SchedulerTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(1);

    private final AtomicBoolean due = new AtomicBoolean();
    private final AtomicBoolean failing = new AtomicBoolean();
    private final AtomicBoolean unready = new AtomicBoolean();
    private final CountingJob safe = new CountingJob("safe", 1) {
        @Override
        public boolean isUnattended() {
            return true;
        }

        @Override
        public Count initial(DSLContext sql) {
            if (unready.get()) {
                throw new UpkeepException("Not set up.");
            }
            return super.initial(sql);
        }
    };
    private final CountingJob deleting = new CountingJob("deleting", 1) {
        @Override
        public boolean isDue(DSLContext sql) {
            return due.get();
        }

        @Override
        protected void during(DSLContext tx, int number) {
            if (failing.get()) {
                throw new UpkeepException("Broken.");
            }
        }
    };
    private final Jobs jobs = new Jobs(shop.database(), List.of(safe, deleting));
    private final Schedules schedules =
            new Schedules(shop.database(), shop.upkeep().mapped(), jobs);

    @Test
    void onlyUnattendedJobsAreOnAndRunOncePerSlot() {
        attach();
        assertThat(schedules.all()).extracting(Schedule::enabled).containsExactly(true, false);
        rounds();
        assertThat(runs()).containsExactly("safe|succeeded");
        Instant started = jobs.latest("safe").orElseThrow().createdAt();
        assertThat(schedules.of("safe").nextRun()).isBetween(started.plusSeconds(3500), started.plusSeconds(3600));
    }

    @Test
    void missedSlotsRunOnce() {
        attach();
        schedules.set("safe", false, schedules.of("safe").recurrence());
        schedules.set("deleting", true, Recurrence.cron("0 0 1 1 *"));
        rounds();
        assertThat(runs()).isEmpty();
        pass("1000 days");
        rounds();
        assertThat(runs()).containsExactly("deleting|succeeded");
    }

    @Test
    void simultaneousSchedulersQueueOneRun() {
        attach();
        IntStream.range(0, 4)
                .mapToObj(n -> CompletableFuture.runAsync(this::rounds, task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
        assertThat(runs()).containsExactly("safe|succeeded");
    }

    @Test
    void aSlotResumesAStoppedRunButNeverAPausedOne() {
        attach();
        jobs.pause(jobs.start(safe).id());
        rounds();
        assertThat(runs()).containsExactly("safe|paused");
        shop.execute("update upkeep.runs set state = 'stopped'");
        rounds();
        assertThat(runs()).containsExactly("safe|stopped");
        pass("1 hour");
        rounds();
        assertThat(runs()).containsExactly("safe|succeeded");
    }

    @Test
    void aDueJobThatKeepsFailingWaitsLongerEachTime() {
        attach();
        schedules.set("safe", false, schedules.of("safe").recurrence());
        due.set(true);
        failing.set(true);
        for (int minute = 0; minute < 10; minute++) {
            rounds();
            pass("1 minute");
        }
        assertThat(runs()).containsOnly("deleting|failed").hasSizeBetween(4, 6);
        failing.set(false);
        pass("1 hour");
        rounds();
        assertThat(runs()).endsWith("deleting|succeeded");
    }

    @Test
    void aJobThatCannotStartSaysWhyAndIsTriedAgain() {
        attach();
        unready.set(true);
        rounds();
        assertThat(schedules.of("safe").refusal()).isEqualTo("Not set up.");
        assertThatThrownBy(() -> schedules.set("safe", true, Recurrence.parse("5m")))
                .hasMessage("Not set up.");
        unready.set(false);
        pass("1 minute");
        rounds();
        assertThat(runs()).containsExactly("safe|succeeded");
        assertThat(schedules.of("safe").refusal()).isEmpty();
    }

    @Test
    void aWorkerWaitsForAttachAndNeedsOnlyDataGrants() {
        String admin = shop.createRole("admin");
        Database theirs = shop.closeLater(Database.open(shop.address(admin)));
        Worker worker = shop.closeLater(new Schedules(theirs, new MappedDatabase(theirs), new Jobs(theirs, jobs.all()))
                .startWorker(Worker.Listener.NONE));
        attach();
        shop.execute("grant usage on schema upkeep to " + admin
                + "; grant select, insert, update, delete on all tables in schema upkeep, public to " + admin);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> runs().contains("safe|succeeded")
                        && !schedules.workers().isEmpty());
        assertThat(schedules.workers())
                .singleElement()
                .matches(seen -> seen.alive() && seen.role().equals(admin));
        worker.close();
        assertThat(schedules.workers()).singleElement().matches(seen -> !seen.alive());
    }

    private void attach() {
        shop.execute(CountingJob.TABLE);
        shop.attach(TestApplication.USERS);
    }

    /** What a worker does in a few seconds. */
    private void rounds() {
        Scheduler scheduler = new Scheduler(shop.database(), jobs);
        for (int round = 0; round < 2; round++) {
            scheduler.perform();
            jobs.unfinished().forEach(run -> jobs.runToEnd(run, new StopSignal()));
        }
    }

    private void pass(String time) {
        shop.execute("""
                update upkeep.schedules set counted_from = counted_from - interval 'T', refused_at = refused_at - interval 'T';
                update upkeep.runs set updated_at = updated_at - interval 'T'
                """.replace("T", time));
    }

    private List<String> runs() {
        return shop.rows("select job, state from upkeep.runs order by id");
    }
}
