package dev.upkeep.app.cli;

import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Run;
import java.util.Locale;

/** Tells the terminal about a run: its progress while it lasts, then how it ended. */
final class RunReport {
    private final String title;
    private final Messages messages;
    private String lastMessage = "";

    RunReport(String title, Messages messages) {
        this.title = title;
        this.messages = messages;
    }

    void show(Run run) {
        Progress progress = run.progress();
        if (!run.state().isLive()) {
            return;
        }
        if (!progress.message().isEmpty() && !progress.message().equals(lastMessage)) {
            lastMessage = progress.message();
            messages.say(lastMessage);
        }
        messages.progress(progress.phase().isEmpty() ? title : progress.phase(), progress.done(), progress.total());
    }

    Exit end(Run run) {
        String outcome = switch (run.state()) {
            case SUCCEEDED ->
                String.format(Locale.ROOT, "done in %.1f s.", run.elapsed().toMillis() / 1000.0);
            case FAILED -> "failed.";
            case CANCELLED, CANCELLING -> "cancelled.";
            case PAUSED, PAUSING -> "paused; run the command again to resume.";
            case STOPPED, QUEUED -> "stopped early; run the command again to resume.";
            case RUNNING -> "still running in " + run.owner() + "; run the command again to follow it.";
        };
        messages.say((title + ": " + outcome + " " + run.progress().message()).strip());
        return switch (run.state()) {
            case SUCCEEDED -> Exit.DONE;
            case FAILED, CANCELLED, CANCELLING -> Exit.FAILED;
            case PAUSED, PAUSING, STOPPED, QUEUED, RUNNING -> Exit.STOPPED;
        };
    }
}
