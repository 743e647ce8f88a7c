package dev.upkeep.database;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** How a connection is protected when its owner has not said. */
public final class Tls {
    private static final List<String> MODES =
            List.of("disable", "allow", "prefer", "require", "verify-ca", "verify-full");

    /** By spelling alone: a name that resolves to this computer today may not tomorrow. */
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[(0*:){2,7}0*1]");

    private static final Pattern REFUSAL = Pattern.compile("\\bSSL\\b|hostnameverifier");

    private Tls() {}

    /**
     * Demands a verified certificate of any host but loopback, unless the address has its own {@code sslmode}.
     * Certificates are checked against {@code sslrootcert}, or else the system's trust store.
     */
    public static DatabaseAddress withDefaults(DatabaseAddress address) {
        Map<String, String> options = new HashMap<>(address.options());
        String mode = options.getOrDefault("sslmode", defaultMode(address));
        if (!MODES.contains(mode)) {
            throw new BadInputException("The sslmode must be one of " + String.join(", ", MODES) + ".");
        }
        options.put("sslmode", mode);
        options.remove("ssl");
        options.remove("sslrootcert", "system");
        // Java's own factory cannot present a client certificate, so one needs a root certificate beside it.
        if (mode.startsWith("verify") && !options.containsKey("sslrootcert") && !options.containsKey("sslcert")) {
            options.put("sslfactory", "org.postgresql.ssl.DefaultJavaSSLFactory");
        }
        return new DatabaseAddress(address.host(), address.port(), address.database(), address.user(), options);
    }

    private static boolean isLoopback(String host) {
        return LOOPBACK.matcher(host).matches();
    }

    /** Whether the driver gave up on TLS. It has no SQLSTATE of its own for that. */
    static boolean isRefusal(SQLException failure) {
        return String.valueOf(failure.getSQLState()).startsWith("08")
                && REFUSAL.matcher(String.valueOf(failure.getMessage())).find();
    }

    private static String defaultMode(DatabaseAddress address) {
        String ssl = address.options().get("ssl");
        if (ssl != null) {
            return ssl.equals("false") ? "disable" : "verify-full";
        }
        return isLoopback(address.host()) && !address.options().containsKey("sslrootcert") ? "prefer" : "verify-full";
    }
}
