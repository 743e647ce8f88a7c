package dev.upkeep.app.cli.alerts;

import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.Retention;
import dev.upkeep.database.BadInputException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that stand in for the stored settings. */
final class SettingOptions {
    @Option(
            names = "--viewed-days",
            paramLabel = "N",
            description = "Keep an alert this long after it was viewed; 0 for ever.")
    private @Nullable Integer viewedDays;

    @Option(
            names = "--unviewed-days",
            paramLabel = "N",
            description = "Keep an unviewed alert this long after it was created; 0 for ever.")
    private @Nullable Integer unviewedDays;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    @Option(
            names = "--archive",
            paramLabel = "FOLDER",
            description = "Copy alerts to this folder before deleting them.")
    private @Nullable Path archive;

    @Option(names = "--no-archive", description = "Write no archive.")
    private boolean noArchive;

    AlertSettings over(AlertSettings stored) {
        if (archive != null && noArchive) {
            throw new BadInputException("Give --archive or --no-archive, not both.");
        }
        String folder = archive == null
                ? stored.archiveFolder()
                : archive.toAbsolutePath().normalize().toString();
        return new AlertSettings(
                new Retention(
                        Objects.requireNonNullElse(
                                viewedDays, stored.retention().viewedDays()),
                        Objects.requireNonNullElse(
                                unviewedDays, stored.retention().unviewedDays())),
                limits.over(stored.limits()),
                noArchive ? "" : folder);
    }
}
