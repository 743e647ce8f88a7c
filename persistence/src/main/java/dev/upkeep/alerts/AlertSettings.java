package dev.upkeep.alerts;

import dev.upkeep.pruning.PruneLimits;
import java.io.File;

/**
 * What a prune deletes, and how.
 *
 * @param archiveFolder an absolute path on the machine that runs the prune; empty for no archive
 */
public record AlertSettings(Retention retention, PruneLimits limits, String archiveFolder) {
    public static boolean isArchiveFolder(String path) {
        return path.isEmpty() || new File(path).isAbsolute();
    }

    public AlertSettings with(Retention other) {
        return new AlertSettings(other, limits, archiveFolder);
    }
}
