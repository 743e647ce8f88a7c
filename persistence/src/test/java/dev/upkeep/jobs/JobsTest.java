package dev.upkeep.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.upkeep.database.BadInputException;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.awaitility.core.ConditionFactory;
import org.jooq.DSLContext;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class JobsTest {
    private static final int ENDLESS = Integer.MAX_VALUE;
    private static final ConditionFactory SOON = await().atMost(Duration.ofMinutes(1));

    @RegisterExtension
    final TestApplication shop = new TestApplication(1);

    @BeforeEach
    void attach() {
        shop.execute(CountingJob.TABLE);
        shop.attach(TestApplication.USERS);
    }

    @Test
    void severalWorkersExecuteEachStepOnce() {
        CountingJob job = new CountingJob("count", 30);
        Jobs jobs = jobs(job);
        work(jobs);
        work(jobs);
        assertThat(jobs.run(job).state()).isEqualTo(RunState.SUCCEEDED);
        assertCounted(30);
    }

    @Test
    void simultaneousStartsShareOneRun() {
        CountingJob job = new CountingJob("count", 1);
        Jobs jobs = jobs(job);
        List<CompletableFuture<Run>> starts = IntStream.range(0, 5)
                .mapToObj(n -> CompletableFuture.supplyAsync(() -> jobs.start(job), task -> new Thread(task).start()))
                .toList();
        assertThat(starts.stream().map(start -> start.join().id()).distinct()).hasSize(1);
    }

    @Test
    void anotherProcessPausesResumesAndCancels() {
        CountingJob job = new CountingJob("count", ENDLESS);
        work(jobs(job));
        Jobs other = jobs(job);
        long id = other.start(job).id();
        SOON.until(() -> other.get(id).progress().done() > 0);
        other.pause(id);
        SOON.until(() -> other.get(id).state() == RunState.PAUSED);
        long paused = other.get(id).progress().done();
        assertCounted(paused);
        other.resume(id);
        SOON.until(() -> other.get(id).progress().done() > paused);
        other.cancel(id);
        assertThat(other.start(job).id())
                .as("a start waits for the cancelled run")
                .isGreaterThan(id);
        assertThat(other.get(id).state()).isEqualTo(RunState.CANCELLED);
        assertThatThrownBy(() -> other.resume(id)).isInstanceOf(BadInputException.class);
    }

    @Test
    void closingAWorkerLeavesTheRunQueuedAtAStepBoundary() {
        CountingJob job = new CountingJob("count", ENDLESS);
        Jobs jobs = jobs(job);
        long id = jobs.start(job).id();
        Worker worker = work(jobs);
        SOON.until(() -> jobs.get(id).progress().done() > 2);
        worker.close();
        assertThat(jobs.get(id).state()).isEqualTo(RunState.QUEUED);
        assertCounted(jobs.get(id).progress().done());
    }

    @Test
    void aLongJobDoesNotStarveAShortOne() {
        CountingJob slow = new CountingJob("slow", ENDLESS);
        CountingJob quick = new CountingJob("quick", 1);
        Jobs jobs = jobs(slow, quick);
        long first = jobs.start(slow).id();
        work(jobs);
        SOON.until(() -> jobs.get(first).state() == RunState.RUNNING);
        long second = jobs.start(quick).id();
        SOON.until(() -> jobs.get(second).state() == RunState.SUCCEEDED);
        assertThat(jobs.get(first).state()).isEqualTo(RunState.RUNNING);
    }

    @Test
    void aLostConnectionRepeatsOnlyItsStep() {
        CountingJob job = once(tx -> tx.execute("select pg_terminate_backend(pg_backend_pid())"));
        assertThat(jobs(job).run(job).state()).isEqualTo(RunState.SUCCEEDED);
        assertCounted(5);
    }

    @Test
    void contentionIsRetried() {
        CountingJob job = once(tx -> tx.execute("do $$ begin raise exception using errcode = '40P01'; end $$"));
        assertThat(jobs(job).run(job).state()).isEqualTo(RunState.SUCCEEDED);
        assertCounted(5);
    }

    @Test
    void endlessContentionFailsWithItsReason() {
        CountingJob job = once(tx -> {
            shop.execute("update upkeep.runs set failures = 8");
            tx.execute("do $$ begin raise exception 'in the way' using errcode = '55P03'; end $$");
        });
        Run run = jobs(job).run(job);
        assertThat(run.state()).isEqualTo(RunState.FAILED);
        assertThat(run.progress().message()).contains("in the way", "Gave up");
    }

    @Test
    void aHeldRunRowDelaysTheRunWithoutFailingIt() {
        Connection frozen = shop.session();
        CountingJob job = once(tx -> TestDatabase.execute(
                frozen, "set idle_in_transaction_session_timeout = '2s'; begin; select from upkeep.runs for update"));
        assertThat(jobs(job).run(job).state()).isEqualTo(RunState.SUCCEEDED);
        assertCounted(5);
    }

    @Test
    void aFailedRunIsRetriedFromItsCheckpoint() {
        CountingJob job = once(tx -> tx.execute("select 1 / 0"));
        Jobs jobs = jobs(job);
        Run failed = jobs.run(job);
        assertThat(failed.progress().message()).contains("division by zero");
        Run retried = jobs.runToEnd(jobs.retry(failed.id()), new StopSignal());
        assertThat(retried.state()).isEqualTo(RunState.SUCCEEDED);
        assertCounted(5);
        assertThatThrownBy(() -> jobs.retry(failed.id())).hasMessageContaining("has run again");
        assertThatThrownBy(() -> jobs.retry(retried.id())).hasMessageContaining("has not failed");
    }

    @Test
    void anErrorOfTheJvmFailsTheRun() {
        CountingJob job = once(tx -> {
            throw new StackOverflowError();
        });
        assertThat(jobs(job).run(job).state()).isEqualTo(RunState.FAILED);
        assertCounted(2);
    }

    @Test
    void aRunThatKeepsLosingItsOwnerFails() {
        CountingJob job = new CountingJob("count", 1);
        Jobs jobs = jobs(job);
        jobs.start(job);
        shop.execute("update upkeep.runs set state = 'running', failures = 20");
        assertThat(jobs.runToEnd(jobs.unfinished().get(0), new StopSignal())
                        .progress()
                        .message())
                .contains("21 times");
    }

    @Test
    void aRunWithoutAnOwnerIsSteeredAtOnce() {
        CountingJob job = new CountingJob("count", 1);
        Jobs jobs = jobs(job);
        long id = jobs.start(job).id();
        shop.execute("update upkeep.runs set state = 'running'");
        assertThat(jobs.pause(id).state()).isEqualTo(RunState.PAUSED);
    }

    @Test
    void aNewerSchemaLeavesTheRunToTheNewerBuild() {
        CountingJob job = once(tx -> shop.execute("update upkeep.migrations set version = '999' where version = '1'"));
        Jobs jobs = jobs(job);
        assertThatThrownBy(() -> jobs.run(job)).hasMessageContaining("newer Upkeep");
        assertThat(jobs.unfinished()).hasSize(1);
    }

    @Test
    void historyIsTrimmedButKeepsTheLastSuccess() {
        CountingJob job = new CountingJob("count", 1);
        Jobs jobs = jobs(job);
        long success = jobs.run(job).id();
        shop.execute("insert into upkeep.runs (job, state, checkpoint, finished_at)"
                + " select 'count', 'failed', '{}', now() from generate_series(1, 600)");
        jobs.start(job);
        assertThat(jobs.history("count", null, 1000))
                .hasSize(501)
                .last()
                .extracting(Run::id)
                .isEqualTo(success);
    }

    /** Five steps, the third of which meets the mishap the first time. */
    private static CountingJob once(Consumer<DSLContext> mishap) {
        AtomicBoolean happened = new AtomicBoolean();
        return new CountingJob("count", 5) {
            @Override
            protected void during(DSLContext tx, int number) {
                if (number == 3 && !happened.getAndSet(true)) {
                    mishap.accept(tx);
                }
            }
        };
    }

    private Jobs jobs(Job<?>... all) {
        return new Jobs(shop.database(), List.of(all));
    }

    private Worker work(Jobs jobs) {
        return shop.closeLater(Worker.start(jobs, () -> {}));
    }

    private void assertCounted(long steps) {
        assertThat(shop.value("select count(*), count(distinct n), max(n) from counted"))
                .isEqualTo(steps + "|" + steps + "|" + steps);
    }
}
