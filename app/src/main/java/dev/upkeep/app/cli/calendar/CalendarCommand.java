package dev.upkeep.app.cli.calendar;

import picocli.CommandLine.Command;

/** The list of calendar commands. */
@Command(
        name = "calendar",
        description = "Count contributions by user and day, and prune the events behind them.",
        subcommands = {
            RollupCommand.class,
            ShowCommand.class,
            ExportCommand.class,
            RecordCommand.class,
            VerifyCommand.class,
            PruneEventsCommand.class,
        })
public final class CalendarCommand {}
