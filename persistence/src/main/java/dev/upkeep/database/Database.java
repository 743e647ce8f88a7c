package dev.upkeep.database;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jooq.Configuration;
import org.jooq.DSLContext;
import org.jooq.SQLDialect;
import org.jooq.conf.Settings;
import org.jooq.impl.DSL;
import org.jooq.impl.DefaultConfiguration;

/** One PostgreSQL database: a small pool for reads and short writes, and connections of their own for jobs. */
public final class Database implements AutoCloseable {
    private static final int OLDEST_VERSION = 14;

    /**
     * UTC lets timestamp, date and timestamptz columns compare alike. Row security is off so that a policy
     * which would hide rows is an error and not a miscount. The rest undoes what a role's defaults may set.
     */
    private static final String SESSION = "set time zone 'UTC'; set row_security = off; set jit = off;"
            + " set default_transaction_isolation = 'read committed'";

    static {
        System.setProperty("org.jooq.no-logo", "true");
        System.setProperty("org.jooq.no-tips", "true");
    }

    private final DatabaseAddress address;
    private final HikariDataSource pool;
    private final Configuration configuration;

    private Database(DatabaseAddress address) {
        this.address = address;
        HikariConfig config = new HikariConfig();
        config.setPoolName("upkeep");
        config.setJdbcUrl(url(address));
        config.setDataSourceProperties(properties(address));
        config.setConnectionInitSql(SESSION);
        config.setMaximumPoolSize(6);
        config.setMinimumIdle(1);
        config.setIdleTimeout(60_000);
        config.setConnectionTimeout(10_000);
        config.setInitializationFailTimeout(-1);
        pool = new HikariDataSource(config);
        configuration = new DefaultConfiguration()
                .set(SQLDialect.POSTGRES)
                .set(new Settings().withExecuteLogging(false).withFetchWarnings(false))
                .set(new Cancellation.Listener());
    }

    /** Connects, or fails with a sentence that says what to do. */
    public static Database open(DatabaseAddress address) {
        try (Connection first = connect(address)) {
            requireVersion(first);
            requireOwnSessions(address, first);
        } catch (SQLException failure) {
            throw refusal(address, failure);
        }
        return new Database(address);
    }

    public DatabaseAddress address() {
        return address;
    }

    /** Runs each statement in a transaction of its own. */
    public DSLContext sql() {
        return configuration.derive(pool).dsl();
    }

    /** Runs on a connection that the caller owns. */
    public DSLContext sql(Connection connection) {
        return configuration.derive(connection).dsl();
    }

    public <T> T transactionResult(Function<DSLContext, T> work) {
        return sql().transactionResult(tx -> work.apply(tx.dsl()));
    }

    public void transaction(Consumer<DSLContext> work) {
        sql().transaction(tx -> work.accept(tx.dsl()));
    }

    /** Reads with one MVCC snapshot for all statements. Lazy fetches stream here, given a fetch size. */
    public <T> T consistentRead(Function<DSLContext, T> work) {
        return transactionResult(tx -> {
            tx.execute("set transaction isolation level repeatable read, read only");
            return work.apply(tx);
        });
    }

    /** A new connection outside the pool, for the caller to close. */
    public Connection dedicatedConnection() throws SQLException {
        Connection connection = connect(address);
        try (Statement statement = connection.createStatement()) {
            statement.execute(SESSION);
            connection.setNetworkTimeout(Runnable::run, 0);
            return connection;
        } catch (SQLException failure) {
            connection.close();
            throw failure;
        }
    }

    public DataSource dataSource() {
        return pool;
    }

    /** Changes a server setting until the transaction ends. */
    public static void setLocal(DSLContext tx, String setting, String value) {
        tx.select(DSL.function("set_config", String.class, DSL.val(setting), DSL.val(value), DSL.inline(true)))
                .execute();
    }

    @Override
    public void close() {
        pool.close();
    }

    /** Its reads give up after a minute of silence. */
    private static Connection connect(DatabaseAddress address) throws SQLException {
        Properties properties = properties(address);
        properties.setProperty("socketTimeout", "60");
        return DriverManager.getConnection(url(address), properties);
    }

    private static void requireVersion(Connection connection) throws SQLException {
        int version = connection.getMetaData().getDatabaseMajorVersion();
        if (version < OLDEST_VERSION) {
            throw new UpkeepException(
                    "The server runs PostgreSQL " + version + "; upgrade it to " + OLDEST_VERSION + " or later.");
        }
    }

    private static void requireOwnSessions(DatabaseAddress address, Connection first) throws SQLException {
        if (Pooling.isDirect(first)) {
            return;
        }
        try (Connection second = connect(address)) {
            if (!Pooling.keepsSessionsApart(first, second)) {
                throw new UpkeepException(
                        address + " is a pooler that shares sessions between its clients, as PgBouncer does in"
                                + " transaction mode; connect to PostgreSQL directly, or through a pool in session mode.");
            }
        }
    }

    private static String url(DatabaseAddress address) {
        return "jdbc:postgresql://" + address.host() + ":" + address.port() + "/"
                + URLEncoder.encode(address.database(), StandardCharsets.UTF_8);
    }

    private static Properties properties(DatabaseAddress address) {
        Properties properties = new Properties();
        properties.setProperty("ApplicationName", "Upkeep");
        properties.setProperty("connectTimeout", "5");
        properties.setProperty("loginTimeout", "10");
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("logServerErrorDetail", "false");
        // Plans depend on the bound range or prefix, so a generic plan must never be cached.
        properties.setProperty("prepareThreshold", "0");
        properties.putAll(address.options());
        properties.setProperty("user", address.user());
        return properties;
    }

    private static UpkeepException refusal(DatabaseAddress address, SQLException failure) {
        String reason = SqlFailure.firstLine(failure);
        if (Tls.isRefusal(failure)) {
            return new UpkeepException(
                    "Cannot set up TLS with " + address + " (" + reason.split(": (sun|java)\\.", 2)[0]
                            + "); use the host name on the server's certificate and give its authority as sslrootcert,"
                            + " or choose another sslmode.",
                    failure);
        }
        if (SqlFailure.of(failure) == SqlFailure.LOGIN) {
            return new UpkeepException(
                    "Cannot log in to " + address + " (" + reason + "); check the role and its password.", failure);
        }
        return new UpkeepException(
                "Cannot connect to " + address + " (" + reason.split("\\. ", 2)[0]
                        + "); check the address and that the server is running.",
                failure);
    }
}
