package dev.upkeep.warehouse.link;

import static dev.upkeep.schema.generated.Tables.WAREHOUSE;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.mapping.Sources;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.clickhouse.ClickHouseAddress;
import dev.upkeep.warehouse.clickhouse.ClickHouseSchema;
import dev.upkeep.warehouse.clickhouse.ValueType;
import java.util.Objects;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The stored address of the warehouse, and the password that this process knows for it. */
public final class WarehouseLink {
    private static final String LOCK = "warehouse";

    private volatile @Nullable String typedPassword;

    /** Uses this password rather than the environment's, until the process ends. */
    public void usePassword(String password) {
        typedPassword = password;
    }

    public ClickHouse open(ClickHouseAddress address) {
        String typed = typedPassword;
        return new ClickHouse(
                address, typed != null ? typed : Objects.toString(System.getenv(ClickHouse.PASSWORD_VARIABLE), ""));
    }

    /** Opens the connected warehouse for a transaction that will sit idle while ClickHouse works. */
    public ClickHouse open(DSLContext tx) {
        Database.setLocal(tx, "idle_in_transaction_session_timeout", "35min");
        return open(require(tx));
    }

    public static Optional<ClickHouseAddress> find(DSLContext sql) {
        return sql.fetchOptional(WAREHOUSE)
                .map(row ->
                        new ClickHouseAddress(row.getEndpoint(), row.getLogin(), row.getDatabase(), row.getCluster()));
    }

    public static ClickHouseAddress require(DSLContext sql) {
        return find(sql)
                .orElseThrow(() ->
                        new BadInputException("No warehouse is connected; run `upkeep warehouse connect URL` first."));
    }

    public static void save(DSLContext tx, ClickHouseAddress address) {
        tx.insertInto(WAREHOUSE, WAREHOUSE.ENDPOINT, WAREHOUSE.LOGIN, WAREHOUSE.DATABASE, WAREHOUSE.CLUSTER)
                .values(address.endpoint(), address.user(), address.database(), address.cluster())
                .onConflict(WAREHOUSE.ONLY_ROW)
                .doUpdate()
                .setAllToExcluded()
                .execute();
    }

    public static void remove(DSLContext tx) {
        tx.deleteFrom(WAREHOUSE).execute();
    }

    /** Keeps everybody else from changing ClickHouse until the transaction ends. */
    public static void lock(DSLContext tx) {
        AdvisoryLocks.lock(tx, LOCK);
    }

    public static boolean tryLock(DSLContext tx) {
        return AdvisoryLocks.tryLock(tx, LOCK);
    }

    /** The tables that this mapping needs at the address. */
    public static ClickHouseSchema schema(DSLContext sql, Sources sources, ClickHouseAddress address) {
        return new ClickHouseSchema(
                address, identity(sql), ValueType.ofUserId(sources), ValueType.ofInvoiceId(sources));
    }

    /** A standby shares it, and a database restored from a dump does not: a staging copy cannot feed production. */
    private static String identity(DSLContext sql) {
        return sql.fetchValue(DSL.field("""
                (select system_identifier || '/' || oid from pg_control_system(), pg_database
                 where datname = current_database())""", String.class));
    }
}
