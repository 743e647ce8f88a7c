package dev.upkeep.database;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * The options that a URL may carry. The driver has many more, but some load classes by name and others change how
 * statements and transactions behave, so a pasted URL does not get to set them.
 */
final class UrlOptions {
    /** By libpq's name, the driver's name. A URL may use either. */
    private static final Map<String, String> ACCEPTED = Map.ofEntries(
            Map.entry("password", "password"),
            Map.entry("ssl", "ssl"),
            Map.entry("sslmode", "sslmode"),
            Map.entry("sslrootcert", "sslrootcert"),
            Map.entry("sslcert", "sslcert"),
            Map.entry("sslkey", "sslkey"),
            Map.entry("sslpassword", "sslpassword"),
            Map.entry("sslnegotiation", "sslNegotiation"),
            Map.entry("channel_binding", "channelBinding"),
            Map.entry("gssencmode", "gssEncMode"),
            Map.entry("krbsrvname", "kerberosServerName"),
            Map.entry("application_name", "ApplicationName"),
            Map.entry("connect_timeout", "connectTimeout"),
            Map.entry("options", "options"));

    /** Common in an application's own URL, and without meaning here. */
    private static final Set<String> IGNORED = Set.of(
            "currentSchema",
            "schema",
            "stringtype",
            "reWriteBatchedInserts",
            "prepareThreshold",
            "tcpKeepAlive",
            "socketTimeout",
            "loginTimeout",
            "client_encoding",
            "target_session_attrs",
            "targetServerType");

    private UrlOptions() {}

    static Map<String, String> forDriver(Map<String, String> given) {
        Map<String, String> options = new HashMap<>();
        given.forEach((name, value) -> {
            String driverName = ACCEPTED.getOrDefault(name, name);
            if (ACCEPTED.containsValue(driverName)) {
                options.put(driverName, value);
            } else if (!IGNORED.contains(name)) {
                throw new BadInputException("The database URL has an option that Upkeep does not take; keep to "
                        + String.join(", ", new TreeSet<>(ACCEPTED.keySet())) + ".");
            }
        });
        return options;
    }
}
