package dev.upkeep.warehouse.verify;

import dev.upkeep.warehouse.models.Model;
import java.util.List;
import java.util.Locale;

/**
 * What a comparison found.
 *
 * @param rows how many of PostgreSQL's rows were compared
 * @param waiting how many were left out because their change waits for a sync
 */
public record Verification(long rows, long waiting, List<Difference> differences) {
    /**
     * A range whose checksums differ.
     *
     * @param range a day, or for users a share of the ids
     */
    public record Difference(Model model, String range, long postgresRows, long clickHouseRows) {}

    public boolean agrees() {
        return differences.isEmpty();
    }

    public String describe() {
        String verdict = agrees()
                ? String.format(Locale.ROOT, "ClickHouse agrees with PostgreSQL on all %,d rows.", rows)
                : String.format(Locale.ROOT, "Ranges in which ClickHouse differs: %,d.", differences.size());
        return waiting == 0
                ? verdict
                : String.format(Locale.ROOT, "%s Left out, since they wait for the next sync: %,d.", verdict, waiting);
    }
}
