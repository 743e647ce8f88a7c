package dev.upkeep.contributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.jobs.Step;
import dev.upkeep.mapping.Section;
import dev.upkeep.rollup.RollupCheckpoint;
import dev.upkeep.rollup.RollupJob;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FirstRollupTest {
    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    @Test
    void theCalendarIsExactAfterEveryStepAndEndsWithItsKey() {
        app.execute("""
                insert into activity (customer, happened_at)
                select 1 + n % 2, '2024-05-01'::timestamptz + n * interval '2 hours' from generate_series(1, 60) n
                """);
        app.attach(CalendarApplication.MAPPING);
        RollupJob job = new RollupJob("test", "Test", Section.EVENTS, new CalendarLedger(7), Duration.ZERO);
        List<String> waiting = new ArrayList<>();

        Step<RollupCheckpoint> step = step(job, job.initial(app.database().sql()));
        while (!(step instanceof Step.Done)) {
            app.execute("update activity set customer = customer % 5 + 1 where id % 9 = 1");
            step = step(job, step.checkpoint());

            assertThat(app.days()).isEqualTo(app.daysBySql("activity", "UTC"));
            assertThat(app.calendar().activity(null).total()).isEqualTo(60);
            assertThat(app.upkeep().calendarCheck().verify(cells -> {}).isClean())
                    .isTrue();
            waiting.add(app.value("select count(*) > 0 from upkeep.contribution_additions"));
        }

        assertThat(waiting).contains("t").endsWith("f");
        assertThatThrownBy(() -> app.execute("insert into upkeep.contributions table upkeep.contributions"))
                .hasMessageContaining("contributions_key");
    }

    private Step<RollupCheckpoint> step(RollupJob job, RollupCheckpoint from) {
        return app.database().transactionResult(tx -> job.step(tx, 0, from));
    }
}
