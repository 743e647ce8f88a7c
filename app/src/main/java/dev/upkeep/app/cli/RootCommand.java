package dev.upkeep.app.cli;

import dev.upkeep.app.cli.alerts.AlertsCommand;
import dev.upkeep.app.cli.calendar.CalendarCommand;
import dev.upkeep.app.cli.jobs.JobsCommand;
import dev.upkeep.app.cli.jobs.StatusCommand;
import dev.upkeep.app.cli.jobs.WorkerCommand;
import dev.upkeep.app.cli.ltv.LtvCommands;
import dev.upkeep.app.cli.users.UsersCommand;
import dev.upkeep.app.cli.warehouse.WarehouseCommand;
import dev.upkeep.export.Format;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The list of commands, and the options that all of them take. */
@Command(
        name = "upkeep",
        description = "Does the upkeep of an application's PostgreSQL database. Without a command, opens the window.",
        versionProvider = RootCommand.Version.class,
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {"0:done", "1:failed, or drift found", "2:bad usage or input", "3:stopped early, resumable"},
        subcommands = {
            AttachCommand.class,
            DetachCommand.class,
            DoctorCommand.class,
            GrantCommand.class,
            RevokeCommand.class,
            LtvCommands.class,
            CalendarCommand.class,
            AlertsCommand.class,
            UsersCommand.class,
            JobsCommand.class,
            StatusCommand.class,
            WorkerCommand.class,
            WarehouseCommand.class,
            CompletionCommand.class,
        })
final class RootCommand {
    @Option(
            names = "--db",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            description = "postgresql://user@host:port/database. Default: UPKEEP_DB, or else the demo.")
    @Nullable
    String url;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            scope = ScopeType.INHERIT,
            description = "Results as table (the default), csv or json.")
    @Nullable
    Format format;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String built = RootCommand.class.getPackage().getImplementationVersion();
            return new String[] {"Upkeep " + Objects.toString(built, "(not packaged)")};
        }
    }
}
