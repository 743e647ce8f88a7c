package dev.upkeep.app.cli.jobs;

import picocli.CommandLine.Command;

/** The list of job commands. */
@Command(
        name = "jobs",
        description = "Show and steer runs, whichever process executes them, and set schedules.",
        subcommands = {
            ListCommand.class,
            ShowCommand.class,
            PauseCommand.class,
            ResumeCommand.class,
            CancelCommand.class,
            RetryCommand.class,
            ScheduleCommand.class,
        })
public final class JobsCommand {}
