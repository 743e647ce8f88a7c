package dev.upkeep.app.cli.warehouse;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.warehouse.Warehouse;
import dev.upkeep.warehouse.verify.Verification;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "verify", description = "Compare ClickHouse with PostgreSQL by checksums, and list what differs.")
final class VerifyCommand implements Action {
    @Option(names = "--repair", description = "Send the ranges that differ again, sync, and compare once more.")
    private boolean repair;

    @Override
    public Exit run(Session session) {
        Warehouse warehouse = session.upkeep().warehouse();
        session.progress("Comparing", 0, 0);
        Verification found = warehouse.verify(repair);
        session.rows(
                List.of("model", "range", "postgres_rows", "clickhouse_rows"),
                rows -> found.differences()
                        .forEach(range ->
                                rows.row(range.model(), range.range(), range.postgresRows(), range.clickHouseRows())));
        session.say(found.describe());
        if (found.agrees()) {
            return Exit.DONE;
        }
        if (!repair) {
            session.say("`upkeep warehouse verify --repair` sends those ranges again.");
            return Exit.FAILED;
        }
        Exit synced = session.follow(warehouse.sync());
        return synced == Exit.DONE ? confirm(session, warehouse.verify(false)) : synced;
    }

    private static Exit confirm(Session session, Verification after) {
        session.say(
                after.describe() + (after.agrees() ? "" : " `upkeep warehouse refeed --all` loads everything anew."));
        return after.agrees() ? Exit.DONE : Exit.FAILED;
    }
}
