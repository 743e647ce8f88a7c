package dev.upkeep.warehouse.clickhouse;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * The tables that one piece of work needs for a while. Each has a name of its own, since a killed process's insert
 * may still be running on the server. They stay if the work fails, so the next attempt can tell that it did.
 */
public final class ScratchTables {
    private final ClickHouse clickHouse;
    private final String prefix;
    private final List<String> leftOver;
    private final List<String> own = new ArrayList<>();

    public ScratchTables(ClickHouse clickHouse, String work) {
        this.clickHouse = clickHouse;
        prefix = "upkeep_" + work + "_";
        leftOver = new ArrayList<>(clickHouse.tables());
        leftOver.removeIf(table -> !table.startsWith(prefix));
    }

    /** Whether the last attempt ended midway. Ask before creating a table. */
    public boolean followsFailure() {
        return !leftOver.isEmpty();
    }

    /** Creates an empty copy of a table, and returns its name. */
    public String like(String table) {
        return create("AS " + table);
    }

    /** Creates an unsorted table, and returns its name. */
    public String withColumns(String columns) {
        return create(
                "(" + columns + ") ENGINE = " + clickHouse.address().enginePrefix() + "MergeTree ORDER BY tuple()");
    }

    /** Marks the work as complete. */
    public void dropAll() {
        own.forEach(clickHouse::drop);
    }

    /** What was left over goes only now, so that some table stands until an attempt is complete. */
    private String create(String definition) {
        String table = prefix + UUID.randomUUID().toString().replace("-", "");
        clickHouse.execute("CREATE TABLE " + table + " " + clickHouse.address().onCluster() + " " + definition);
        own.add(table);
        leftOver.forEach(clickHouse::drop);
        leftOver.clear();
        return table;
    }
}
