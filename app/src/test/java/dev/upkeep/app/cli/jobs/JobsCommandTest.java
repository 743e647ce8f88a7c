package dev.upkeep.app.cli.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.cli.TestCli;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.testkit.TestApplication;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class JobsCommandTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private final TestCli cli;

    JobsCommandTest(@TempDir Path home) {
        cli = new TestCli(shop.address(), home);
    }

    @Test
    void runsAreSteeredByNameOrNumber() {
        attach();
        long id = shop.upkeep().jobs().start(ContributionCalendar.ROLLUP).id();
        assertThat(cli.succeed("jobs", "pause", "calendar-rollup").err()).contains("is paused");
        assertThat(cli.csv("jobs", "list", "--state", "paused").get(1)).startsWith(id + ",calendar-rollup,paused,");
        assertThat(cli.succeed("jobs", "resume", "" + id, "--no-wait").err()).contains("queued");
        cli.succeed("jobs", "resume", "" + id);
        assertThat(cli.succeed("jobs", "show", "" + id).out()).containsPattern("state +succeeded");
        assertThat(cli.run("jobs", "cancel", "" + id).status()).isEqualTo(2);
        shop.upkeep().jobs().start(ContributionCalendar.ROLLUP);
        assertThat(cli.succeed("jobs", "cancel", "calendar-rollup").err()).contains("is cancelled");
    }

    @Test
    void aFailureShowsInEveryFormatUntilItIsRetried() {
        attach();
        shop.execute(
                "insert into activity (customer) values (1), (2); alter table upkeep.contributions add constraint no check (false)");
        assertThat(cli.run("calendar", "rollup").status()).isEqualTo(1);
        TestCli.Outcome table = cli.run("status", "--check");
        assertThat(table.status()).isEqualTo(1);
        assertThat(table.out()).containsPattern("calendar +failing +2 events +failed");
        assertThat(table.err()).contains("Error: ", "check constraint", "Warning: No worker has run yet");
        assertThat(cli.succeed("status", "--prometheus").out().lines())
                .contains(
                        "upkeep_feature_health{feature=\"calendar\",health=\"failing\"} 1.0",
                        "upkeep_feature_backlog{feature=\"calendar\"} 2.0",
                        "upkeep_job_last_run_failed{job_name=\"calendar-rollup\"} 1.0",
                        "upkeep_workers 0.0");
        JsonNode json = JsonMapper.shared()
                .readTree(cli.succeed("status", "--format", "json").out());
        assertThat(json.at("/notices/0/kind").asString()).isEqualTo("run_failed");
        assertThat(json.at("/features/1/backlog").asInt()).isEqualTo(2);

        shop.execute("alter table upkeep.contributions drop constraint no");
        cli.succeed("jobs", "retry", "calendar-rollup");
        assertThat(cli.csv("status").get(2)).matches("calendar,ok,[^,]+Z,0,succeeded,.*");
    }

    @Test
    void schedulesAreShownAndChanged() {
        attach();
        assertThat(cli.csv("jobs", "schedule"))
                .anyMatch(row -> row.startsWith("calendar-rollup,true,every 1h,Asia/Tokyo,"));
        assertThat(cli.csv("jobs", "schedule", "calendar-rollup", "--cron", "30 3 * * *")
                        .get(1))
                .endsWith("T18:30:00Z");
        assertThat(cli.csv("jobs", "schedule", "calendar-rollup", "--off").get(1))
                .isEqualTo("calendar-rollup,false,30 3 * * *,Asia/Tokyo,");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            jobs show 99; no run 99
            jobs show users-index; has not run yet
            jobs pause nothing; no job
            jobs list --limit 0; at least 1
            jobs schedule --off; Name the job
            jobs schedule users-index --every often; not an interval
            jobs schedule users-index --cron 5; not a cron expression
            jobs schedule users-index --on --off; mutually exclusive
            """)
    void badInputNamesItsCause(String command, String cause) {
        attach();
        TestCli.Outcome outcome = cli.run(command.split(" ", -1));
        assertThat(outcome.err()).contains(cause);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void aWorkerRunsTheDefaultSchedulesUntilItIsStopped() throws Exception {
        assertThat(cli.run("jobs", "list").err()).contains("not attached");
        attach();
        CompletableFuture<TestCli.Outcome> worker = CompletableFuture.supplyAsync(() -> cli.run("worker"));
        long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
        while (!shop.value("select count(distinct job) from upkeep.runs where state = 'succeeded'")
                .equals("2")) {
            assertThat(System.nanoTime()).isLessThan(deadline);
            shop.execute("select pg_sleep(0.1)");
        }
        cli.stop();
        TestCli.Outcome outcome = worker.get(1, TimeUnit.MINUTES);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.err()).contains("of calendar-rollup: succeeded", "of users-index: succeeded");
        cli.succeed("status", "--check");
    }

    private void attach() {
        shop.attach("Asia/Tokyo", TestApplication.USERS + TestApplication.EVENTS);
    }
}
