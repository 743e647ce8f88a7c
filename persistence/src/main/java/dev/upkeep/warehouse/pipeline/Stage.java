package dev.upkeep.warehouse.pipeline;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The stages of a sync, in order. */
public enum Stage {
    TAKE_SNAPSHOTS("Take snapshots"),
    FEED_MODELS("Feed models"),
    REMOVE_DELETED("Remove deleted"),
    REMOVE_DUPLICATES("Remove duplicates"),
    FEED_REPORTS("Feed reports");

    private final String title;

    Stage(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** Its name on the command line. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Optional<Stage> next() {
        return List.of(values()).stream()
                .filter(later -> later.compareTo(this) > 0)
                .findFirst();
    }
}
