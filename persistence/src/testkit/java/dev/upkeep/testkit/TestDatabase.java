package dev.upkeep.testkit;

import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A new, empty database owned by a role that is no superuser. Register it as an extension, or close it. */
public class TestDatabase implements AfterEachCallback, AutoCloseable {
    private static final Database SUPERUSER = Database.open(TestServer.address("postgres", "postgres"));

    private final String name = "t" + UUID.randomUUID().toString().replace("-", "");
    private final List<String> roles = new CopyOnWriteArrayList<>();
    private final List<AutoCloseable> opened = new CopyOnWriteArrayList<>();
    private final String owner = createRole("owner");
    private final Database database;

    public TestDatabase() {
        SUPERUSER.sql().execute("create database " + name + " owner " + owner);
        database = closeLater(Database.open(address()));
    }

    public final DatabaseAddress address() {
        return address(owner);
    }

    public final DatabaseAddress address(String role) {
        return TestServer.address(name, role);
    }

    public final Database database() {
        return database;
    }

    /** Makes a login role without rights, and returns its unique name. */
    public final String createRole(String purpose) {
        String role = name + "_" + purpose;
        SUPERUSER.sql().execute("create role " + role + " login");
        roles.add(role);
        return role;
    }

    /** Runs a script as the owner, exactly as written. */
    public final void execute(String script) {
        database.sql().connection(connection -> execute(connection, script));
    }

    public static void execute(Connection connection, String script) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(script);
        } catch (SQLException failure) {
            throw new IllegalStateException(failure.getMessage(), failure);
        }
    }

    /** The rows of a query, each as its values joined by {@code |}. */
    public final List<String> rows(String query) {
        return database.sql().connectionResult(connection -> {
            try (Statement statement = connection.createStatement();
                    ResultSet result = statement.executeQuery(query)) {
                List<String> rows = new ArrayList<>();
                while (result.next()) {
                    List<String> values = new ArrayList<>();
                    for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                        values.add(result.getString(column));
                    }
                    rows.add(String.join("|", values));
                }
                return rows;
            }
        });
    }

    public final String value(String query) {
        return rows(query).get(0);
    }

    /** Another session of the owner, which stays open until the test ends. */
    public final Connection session() {
        try {
            return closeLater(database.dedicatedConnection());
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    public final <T extends AutoCloseable> T closeLater(T resource) {
        opened.add(0, resource);
        return resource;
    }

    @Override
    public final void afterEach(ExtensionContext context) {
        close();
    }

    @Override
    public final void close() {
        for (AutoCloseable resource : opened) {
            try {
                resource.close();
            } catch (Exception failure) {
                throw new IllegalStateException(failure);
            }
        }
        SUPERUSER.sql().execute("drop database " + name + " with (force)");
        roles.forEach(role -> SUPERUSER.sql().execute("drop role " + role));
    }
}
