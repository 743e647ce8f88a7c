package dev.upkeep.jobs;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Asks this process to let go of its runs at the next step boundary. They stay resumable. */
public final class StopSignal {
    private final CountDownLatch raised = new CountDownLatch(1);

    public void raise() {
        raised.countDown();
    }

    public boolean isRaised() {
        return raised.getCount() == 0;
    }

    /** Waits until the signal is raised. */
    public void await() {
        await(Duration.ofNanos(Long.MAX_VALUE));
    }

    /** Waits this long, or until the signal is raised; true if it was. An interrupt raises it. */
    public boolean await(Duration time) {
        try {
            return raised.await(time.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            raise();
            return true;
        }
    }
}
