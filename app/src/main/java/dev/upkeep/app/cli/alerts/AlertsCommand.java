package dev.upkeep.app.cli.alerts;

import picocli.CommandLine.Command;

/** The {@code alerts} group. */
@Command(
        name = "alerts",
        description = "Prune old alerts, and keep each user's total of unviewed ones right.",
        subcommands = {
            PruneCommand.class,
            SettingsCommand.class,
            TotalsCommand.class,
            VerifyCommand.class,
            BatchesCommand.class,
            RestoreCommand.class
        })
public final class AlertsCommand {}
