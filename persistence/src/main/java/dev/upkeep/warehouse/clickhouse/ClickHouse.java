package dev.upkeep.warehouse.clickhouse;

import com.clickhouse.client.api.Client;
import com.clickhouse.client.api.DataStreamWriter;
import com.clickhouse.client.api.ServerException;
import com.clickhouse.client.api.insert.InsertSettings;
import com.clickhouse.client.api.query.GenericRecord;
import com.clickhouse.client.api.query.QuerySettings;
import com.clickhouse.client.api.query.Records;
import com.clickhouse.data.ClickHouseFormat;
import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.upkeep.database.UpkeepException;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jooq.exception.DataAccessException;

/** A connection to the warehouse's database through the official client. Every failure becomes one sentence. */
public final class ClickHouse implements AutoCloseable {
    public static final String PASSWORD_VARIABLE = "CLICKHOUSE_PASSWORD";

    private static final Set<Integer> LOGIN_CODES = Set.of(192, 193, 194, 516);
    private static final Set<Integer> TOO_LARGE_CODES = Set.of(191, 241);
    private static final int ROWS_PER_BATCH = 10_000;

    /** What the answers rest on, whatever the user's profile says: whole inserts, whole results, plain joins. */
    private static final Map<String, String> SETTINGS = Map.of(
            "async_insert", "0",
            "insert_deduplicate", "0",
            "wait_end_of_query", "1",
            "join_use_nulls", "0",
            "join_algorithm", "grace_hash",
            "max_bytes_in_join", "268435456",
            "max_bytes_before_external_group_by", "268435456",
            "max_bytes_before_external_sort", "268435456",
            "max_memory_usage", "1610612736",
            "max_threads", "4");

    /** Behind a load balancer, each statement must see what the one before wrote to another replica. */
    private static final Map<String, String> CLUSTER_SETTINGS = Map.of(
            "insert_quorum", "auto",
            "insert_quorum_parallel", "0",
            "select_sequential_consistency", "1");

    private final ClickHouseAddress address;
    private final Client client;

    public ClickHouse(ClickHouseAddress address, String password) {
        this.address = address;
        Client.Builder builder = new Client.Builder()
                .addEndpoint(address.endpoint())
                .setUsername(address.user())
                .setPassword(password)
                .setDefaultDatabase(address.database())
                .setClientName("Upkeep")
                .compressServerResponse(false)
                .setConnectTimeout(5, ChronoUnit.SECONDS)
                .setSocketTimeout(30, ChronoUnit.MINUTES)
                .setKeepAliveTimeout(2, ChronoUnit.SECONDS)
                // A stream cannot be sent twice. The step that failed is repeated as a whole.
                .setMaxRetries(0);
        SETTINGS.forEach(builder::serverSetting);
        // An insert holds each key once, so merging it with itself would double its cost for nothing.
        builder.serverSetting("optimize_on_insert", "0");
        if (address.isCluster()) {
            CLUSTER_SETTINGS.forEach(builder::serverSetting);
        }
        client = builder.build();
    }

    public ClickHouseAddress address() {
        return address;
    }

    /** Fails within seconds unless a ClickHouse server answers, and creates the database if it is missing. */
    void ensureDatabase() {
        QuerySettings outside = new QuerySettings().setDatabase("system");
        outside.setNetworkTimeout(15, ChronoUnit.SECONDS);
        List<GenericRecord> answer =
                call(() -> client.queryAll("EXISTS DATABASE `" + address.database() + "`", outside));
        if (answer.size() != 1) {
            throw new UpkeepException(address.endpoint() + " does not answer as a current ClickHouse server does.");
        }
        if (answer.get(0).getLong(1) == 0) {
            String create = "CREATE DATABASE IF NOT EXISTS `" + address.database() + "` " + address.onCluster();
            call(() -> client.queryAll(create, new QuerySettings().setDatabase("system")));
        }
    }

    public void execute(String statement) {
        call(() -> client.queryAll(statement));
    }

    public List<String> tables() {
        return list("SHOW TABLES", row -> row.getString(1));
    }

    /** Drops a table once the statements that use it have ended. */
    public void drop(String table) {
        execute("DROP TABLE IF EXISTS `" + table + "` " + address.onCluster() + " SYNC");
    }

    public void truncate(String table) {
        execute("TRUNCATE TABLE " + table + " " + address.onCluster() + " SYNC");
    }

    /** The number of rows in a table, or in whatever else may follow FROM. */
    public long count(String rows) {
        return list("SELECT count() FROM " + rows, row -> row.getLong(1)).get(0);
    }

    /** A {@link #count} for each of some things, in one request. */
    public <T> Map<T, Long> counts(List<T> things, Function<T, String> rows) {
        String query = things.stream()
                .map(thing -> "(SELECT count() FROM " + rows.apply(thing) + ")")
                .collect(Collectors.joining(", ", "SELECT ", ""));
        return list(query, row -> Maps.toMap(things, thing -> row.getLong(things.indexOf(thing) + 1)))
                .get(0);
    }

    public <T> List<T> list(String query, Function<GenericRecord, T> reader) {
        List<T> rows = new ArrayList<>();
        forEachBatch(query, reader, rows::addAll);
        return rows;
    }

    /** Streams the rows of a query, some thousands at a time. */
    public <T> void forEachBatch(String query, Function<GenericRecord, T> reader, Consumer<List<T>> batches) {
        call(() -> {
            try (Records records = client.queryRecords(query).get()) {
                Iterables.partition(Iterables.transform(records, reader::apply), ROWS_PER_BATCH)
                        .forEach(batches);
                return true;
            }
        });
    }

    void insert(String table, List<String> columns, DataStreamWriter rows) {
        call(() -> {
            client.insert(table, columns, rows, ClickHouseFormat.Native, new InsertSettings())
                    .get()
                    .close();
            return true;
        });
    }

    @Override
    public void close() {
        client.close();
    }

    private <T> T call(Callable<T> request) {
        try {
            return request.call();
        } catch (Exception failure) {
            throw explain(failure);
        }
    }

    private RuntimeException explain(Exception failure) {
        for (Throwable cause : Throwables.getCausalChain(failure)) {
            if (cause instanceof UpkeepException explained) {
                return explained;
            }
            if (cause instanceof SQLException postgres) {
                return new DataAccessException("PostgreSQL failed during a transfer", postgres);
            }
            if (cause instanceof ServerException refusal) {
                return explainRefusal(refusal);
            }
        }
        return new UpkeepException(
                "Cannot talk to ClickHouse at " + address.endpoint() + " ("
                        + firstLine(Throwables.getRootCause(failure))
                        + "); check that it is running and that this is its HTTP port.",
                failure);
    }

    private UpkeepException explainRefusal(ServerException refusal) {
        if (LOGIN_CODES.contains(refusal.getCode())) {
            return new UpkeepException("ClickHouse at " + address.endpoint() + " refused the login of " + address.user()
                    + "; put the right password in " + PASSWORD_VARIABLE + ".");
        }
        String message = "ClickHouse refused: " + firstLine(refusal);
        return TOO_LARGE_CODES.contains(refusal.getCode())
                ? new TooLargeException(message, refusal)
                : new UpkeepException(message, refusal);
    }

    private static String firstLine(Throwable failure) {
        String line = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
        return line.substring(0, Math.min(line.length(), 300));
    }
}
