package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.database.UpkeepException;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class StatePaneTest {
    @RegisterExtension
    final TestWindow window = new TestWindow();

    @Test
    void onlyAFailedReadIsRepeatedWhenTheDatabaseIsBack() {
        SteppedThreads threads = new SteppedThreads();
        AtomicInteger attempts = new AtomicInteger();
        Read<Integer> read = threads.background().read();
        window.showAlone(() -> {
            StatePane pane = new StatePane();
            pane.setContent(new Label("The figures"));
            pane.follow(read);
            read.load(() -> {
                if (attempts.incrementAndGet() == 1) {
                    throw new UpkeepException("The connection is lost.");
                }
                return attempts.get();
            });
            threads.settle();
            return pane;
        });
        window.awaitText("The connection is lost.");
        assertThat(window.texts()).doesNotContain("The figures");

        for (int round = 0; round < 2; round++) {
            window.interact(() -> {
                StatePane.retryWithin(window.stage().getScene().getRoot());
                threads.settle();
            });
        }
        window.awaitText("The figures");
        assertThat(attempts).hasValue(2);
    }
}
