package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.testkit.TestApplication;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RunModelTest {
    private static final Instant START = Instant.parse("2025-03-01T12:00:00Z");

    @RegisterExtension
    final TestApplication application = new TestApplication(1);

    private final SteppedThreads threads = new SteppedThreads();

    @Test
    void givesRateAndTimeLeftWithinOnePhaseOnly() {
        RunModel model = RunModel.of(threads.background(), application.upkeep().jobs(), picture(0, "first", 0));
        model.show(picture(2, "first", 100));
        assertThat(model.figures()).contains("100 of 900", "50 a second", "about 16 s left");
        model.show(picture(3, "second", 120));
        assertThat(model.figures()).isEqualTo("120 of 900");
    }

    @Test
    void anOlderPictureNeverReplacesANewerOne() {
        RunModel model = RunModel.of(threads.background(), application.upkeep().jobs(), picture(5, "first", 500));
        model.show(picture(4, "first", 400));
        assertThat(model.run().get().progress().done()).isEqualTo(500);
    }

    private static Run picture(int second, String phase, long done) {
        Instant now = START.plusSeconds(second);
        return new Run(
                1,
                "job",
                RunState.RUNNING,
                new Progress(phase, done, 900),
                "{}",
                false,
                "",
                "",
                START,
                START,
                now,
                null,
                now);
    }
}
