package dev.upkeep.app.cli.warehouse;

import picocli.CommandLine.Command;

/** The list of warehouse commands. */
@Command(
        name = "warehouse",
        description = "Keep ClickHouse in step with PostgreSQL, and read its reports.",
        subcommands = {
            ConnectCommand.class,
            SyncCommand.class,
            StatusCommand.class,
            VerifyCommand.class,
            RefeedCommand.class,
            ReportCommand.class,
            DisconnectCommand.class,
        })
public final class WarehouseCommand {}
