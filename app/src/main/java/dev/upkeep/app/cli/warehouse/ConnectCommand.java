package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "connect",
        description = "Create or migrate Upkeep's tables in ClickHouse, and start to follow changes."
                + " The password comes from CLICKHOUSE_PASSWORD and is never stored.")
final class ConnectCommand implements Action {
    @Parameters(paramLabel = "URL", description = "http[s]://[user@]host[:port][/database]")
    private String url;

    @Option(names = "--cluster", paramLabel = "NAME", description = "Make replicated tables ON CLUSTER.")
    private String cluster = "";

    @Option(names = "--take-over", description = "Replace Upkeep's tables there if another database feeds them.")
    private boolean takeOver;

    @Override
    public Exit run(Session session) {
        ClickHouseAddress address = ClickHouseAddress.parse(url, cluster);
        session.upkeep().warehouse().connect(address, takeOver);
        session.say("Connected to " + address + ". `upkeep warehouse sync` loads it, and"
                + " `upkeep jobs schedule warehouse-sync --every 1h` keeps it in step.");
        return Exit.DONE;
    }
}
