package dev.upkeep.app.cli.ltv;

import picocli.CommandLine.Command;

/** The {@code ltv} group. */
@Command(
        name = "ltv",
        description = "Customers ranked by what they have paid.",
        subcommands = {SnapshotCommand.class, TopCommand.class, VerifyCommand.class})
public final class LtvCommands {}
