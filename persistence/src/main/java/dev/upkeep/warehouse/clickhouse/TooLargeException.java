package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.database.UpkeepException;

/** ClickHouse gave a query up at its limit on memory or on the size of a set. */
public final class TooLargeException extends UpkeepException {
    private static final long serialVersionUID = 1;

    TooLargeException(String message, Throwable cause) {
        super(message, cause);
    }
}
