package dev.upkeep.warehouse.clickhouse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.Query;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/**
 * Streams the result of one PostgreSQL query into one ClickHouse insert.
 *
 * @param version what every row is stamped with; the highest version of a key wins
 * @param deleted whether the rows are tombstones
 */
public record Transfer(String table, List<Column> columns, long version, boolean deleted) {
    private static final int HEADER_BYTES = 19;

    /** Runs a query that selects {@link Column#selected()} of each column, and returns the number of rows sent. */
    public long run(DSLContext tx, Query query, ClickHouse clickHouse) {
        String copy = "copy (" + tx.renderInlined(query) + ") to stdout (format binary)";
        return tx.connectionResult(connection -> {
            PGConnection postgres = connection.unwrap(PGConnection.class);
            CopyOut rows = postgres.getCopyAPI().copyOut(copy);
            try {
                ByteBuffer first = ByteBuffer.wrap(rows.readFromCopy()).position(HEADER_BYTES);
                if (isRow(first)) {
                    clickHouse.insert(table, columnNames(), sink -> encode(first, rows, sink));
                }
                drain(rows);
                return rows.getHandledRowCount();
            } catch (RuntimeException failure) {
                abandon(postgres, rows, failure);
                throw failure;
            }
        });
    }

    private List<String> columnNames() {
        return Stream.concat(columns.stream().map(Column::name), BlockEncoder.STAMP_COLUMNS.stream())
                .toList();
    }

    private void encode(ByteBuffer first, CopyOut rows, OutputStream sink) throws IOException {
        BlockEncoder encoder = new BlockEncoder(columns, version, deleted, sink);
        try {
            ByteBuffer row = first;
            do {
                encoder.encode(row);
                row = ByteBuffer.wrap(rows.readFromCopy());
            } while (isRow(row));
        } catch (SQLException failure) {
            throw new IOException(failure);
        }
        encoder.flush();
    }

    /** The server sends one row to a message. A row begins with its number of values, and the trailer with -1. */
    private static boolean isRow(ByteBuffer message) {
        return message.getShort() >= 0;
    }

    /** A connection is of no use, not even for a rollback, until its COPY has been read to the end. */
    private static void abandon(PGConnection postgres, CopyOut rows, RuntimeException failure) {
        try {
            if (rows.isActive()) {
                postgres.cancelQuery();
                drain(rows);
            }
        } catch (SQLException cancelled) {
            failure.addSuppressed(cancelled);
        }
    }

    private static void drain(CopyOut rows) throws SQLException {
        while (rows.isActive()) {
            rows.readFromCopy();
        }
    }
}
