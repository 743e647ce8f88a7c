package dev.upkeep.database;

import java.util.HashMap;
import java.util.Map;

/**
 * Where a database is and who logs in.
 *
 * @param options pgJDBC connection properties; the password is among them and is never printed
 */
public record DatabaseAddress(String host, int port, String database, String user, Map<String, String> options) {
    public DatabaseAddress {
        options = Map.copyOf(options);
    }

    public DatabaseAddress withOption(String name, String value) {
        Map<String, String> changed = new HashMap<>(options);
        changed.put(name, value);
        return new DatabaseAddress(host, port, database, user, changed);
    }

    public DatabaseAddress withPassword(String password) {
        return withOption("password", password);
    }

    @Override
    public String toString() {
        return "postgresql://" + user + "@" + host + ":" + port + "/" + database;
    }
}
