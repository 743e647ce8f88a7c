package dev.upkeep.app.cli;

import dev.upkeep.jobs.StopSignal;

/** SIGTERM or Ctrl-C. It ends the process at once, unless the command has promised to heed it. */
public final class Interruption {
    private final StopSignal signal = new StopSignal();
    private volatile boolean heeded;
    private volatile Runnable response = () -> {};

    /** Sets what {@link #raise} does before it returns. */
    public void whenRaised(Runnable response) {
        this.response = response;
    }

    /** Asks the command to stop, and says whether it will by itself. */
    public boolean raise() {
        signal.raise();
        response.run();
        return heeded;
    }

    /** If so, a failure is only the process being taken apart under the command. */
    boolean isEndingTheProcess() {
        return signal.isRaised() && !heeded;
    }

    StopSignal heed() {
        heeded = true;
        return signal;
    }
}
