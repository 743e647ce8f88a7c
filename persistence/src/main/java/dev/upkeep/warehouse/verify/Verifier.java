package dev.upkeep.warehouse.verify;

import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.link.WarehouseLink;
import dev.upkeep.warehouse.models.ChangeQueue;
import dev.upkeep.warehouse.models.ModelSource;
import dev.upkeep.warehouse.models.ModelState;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.models.Refeed;
import dev.upkeep.warehouse.verify.ModelCheck.Checksum;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Compares the warehouse with PostgreSQL while the application writes. A sync waits for it between two steps. */
public record Verifier(Database database, WarehouseLink link) {
    /** Ranges go into the text of a query, whose length ClickHouse limits. */
    private static final int MOST_RANGES_TO_REPAIR = 20_000;

    /** With {@code repair}, queues every row of the ranges that differ, for the next sync to send again. */
    public Verification verify(boolean repair) {
        return database.transactionResult(tx -> {
            WarehouseLink.lock(tx);
            try (ClickHouse clickHouse = link.open(tx)) {
                Models models = new Models(tx, clickHouse);
                String incarnation = models.migrate(false);
                Verification found = new Verification(0, 0, List.of());
                for (ModelSource source : models.mapped()) {
                    ModelCheck.Sides sides = read(clickHouse, models.sources(), source, incarnation);
                    SortedSet<Integer> differing = differing(sides);
                    if (repair && !differing.isEmpty()) {
                        queue(tx, clickHouse, source, differing);
                    }
                    found = add(found, source, sides, differing);
                }
                return found;
            }
        });
    }

    /** The snapshot is taken on another connection, because it must be younger than the lock. */
    private ModelCheck.Sides read(ClickHouse clickHouse, Sources sources, ModelSource source, String incarnation) {
        return database.consistentRead(snapshot -> {
            Database.setLocal(snapshot, "idle_in_transaction_session_timeout", "0");
            Database.setLocal(snapshot, "statement_timeout", "0");
            Database.setLocal(snapshot, "work_mem", "64MB");
            Database.setLocal(snapshot, "enable_nestloop", "off");
            ModelState state = ModelState.find(snapshot, source.model())
                    .filter(known -> known.loaded() && known.isIn(incarnation) && known.isValid(snapshot, sources))
                    .orElseThrow(() -> new UpkeepException("The warehouse lacks a complete load of the "
                            + source.model().label() + "; run `upkeep warehouse sync`."));
            return new ModelCheck(snapshot, clickHouse, sources, source, state).read();
        });
    }

    private static SortedSet<Integer> differing(ModelCheck.Sides sides) {
        SortedSet<Integer> ranges = new TreeSet<>(sides.postgres().keySet());
        ranges.addAll(sides.clickHouse().keySet());
        ranges.removeIf(range -> sides.postgres()
                .getOrDefault(range, Checksum.EMPTY)
                .equals(sides.clickHouse().get(range)));
        return ranges;
    }

    private static void queue(DSLContext tx, ClickHouse clickHouse, ModelSource source, SortedSet<Integer> differing) {
        Ranges ranges = new Ranges(source);
        if (differing.size() > MOST_RANGES_TO_REPAIR) {
            new ChangeQueue(tx, source.model()).addEverything();
        } else {
            new Refeed(tx, clickHouse, source)
                    .rows(
                            ranges.inPostgres().eq(DSL.any(differing.toArray(Integer[]::new))),
                            ranges.inClickHouse() + " IN " + differing);
        }
        AuditLog.write(
                tx,
                "repaired",
                "warehouse",
                differing.size() + " ranges of " + source.model().label());
    }

    private static Verification add(
            Verification before, ModelSource source, ModelCheck.Sides sides, SortedSet<Integer> differing) {
        List<Verification.Difference> differences = new ArrayList<>(before.differences());
        for (int range : differing) {
            differences.add(new Verification.Difference(
                    source.model(),
                    new Ranges(source).describe(range),
                    sides.postgres().getOrDefault(range, Checksum.EMPTY).rows(),
                    sides.clickHouse().getOrDefault(range, Checksum.EMPTY).rows()));
        }
        long rows = sides.postgres().values().stream().mapToLong(Checksum::rows).sum();
        return new Verification(before.rows() + rows, before.waiting() + sides.waiting(), differences);
    }
}
