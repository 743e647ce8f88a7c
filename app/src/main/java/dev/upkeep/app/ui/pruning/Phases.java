package dev.upkeep.app.ui.pruning;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.BatchLog;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A run's phases in order: those that are behind it with what they did, the one it is in, and those to come. */
final class Phases {
    private final List<String> names;
    private final List<Badge> badges = new ArrayList<>();

    Phases(HBox row, List<String> names) {
        this.names = names;
        for (String name : names) {
            if (!badges.isEmpty()) {
                row.getChildren().add(new FontIcon(Feather.CHEVRON_RIGHT));
            }
            Badge badge = new Badge(Tone.NEUTRAL, BatchWords.phase(name));
            badges.add(badge);
            row.getChildren().add(badge);
        }
    }

    void show(Run run, List<Batch.Logged> batches) {
        int current = names.indexOf(run.progress().phase());
        boolean whole = batches.size() < BatchLog.KEPT_PER_RUN;
        for (int index = 0; index < names.size(); index++) {
            Tone tone = run.state() == RunState.SUCCEEDED || index < current
                    ? Tone.SUCCESS
                    : index == current ? RunWords.tone(run.state()) : Tone.NEUTRAL;
            badges.get(index).show(tone, words(names.get(index), whole ? batches : List.of()));
        }
    }

    private static String words(String phase, List<Batch.Logged> batches) {
        List<Batch.Tally> tallies = batches.stream()
                .map(Batch.Logged::batch)
                .filter(batch -> batch.phase().equals(phase))
                .map(Batch::tally)
                .toList();
        long rows = tallies.stream().mapToLong(Batch.Tally::rows).sum();
        long users = tallies.stream().mapToLong(Batch.Tally::users).sum();
        String name = BatchWords.phase(phase);
        if (rows > 0) {
            return BatchWords.TEXT.get("phase.rows", name, rows);
        }
        return users > 0 ? BatchWords.TEXT.get("phase.users", name, users) : name;
    }
}
