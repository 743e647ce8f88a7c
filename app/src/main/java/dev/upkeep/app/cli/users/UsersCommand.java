package dev.upkeep.app.cli.users;

import picocli.CommandLine.Command;

/** The group of {@code users} commands. */
@Command(
        name = "users",
        description = "Find users, and show all about one.",
        subcommands = {SearchCommand.class, ShowCommand.class, IndexCommand.class})
public final class UsersCommand {}
