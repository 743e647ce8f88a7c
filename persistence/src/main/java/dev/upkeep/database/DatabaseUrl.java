package dev.upkeep.database;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a connection URL in libpq's or JDBC's form. Its errors quote no part of the URL, because in a malformed one
 * any part may be a piece of the password.
 */
public final class DatabaseUrl {
    private static final int LONGEST = 8_000;
    private static final Pattern URL = Pattern.compile("(?i)(?<jdbc>jdbc:)?postgres(?:ql)?://"
            + "(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
            + "(?<host>\\[[^]]*]|[^:/?@]*)(?::(?<port>[^/?@]*))?"
            + "(?:/(?<dbname>[^/?@]*))?(?:\\?(?<query>.*))?");
    private static final Pattern HOST = Pattern.compile("[\\p{L}\\p{N}._-]+|\\[[0-9A-Fa-f:.]+]");

    private DatabaseUrl() {}

    /** Reads the URL with this process's environment. */
    public static DatabaseAddress parse(String url) {
        return parse(url, System.getenv());
    }

    /**
     * Reads the URL. {@code PGUSER} and {@code PGPASSWORD} supply what it leaves out; without any password the driver
     * looks in {@code .pgpass}.
     */
    public static DatabaseAddress parse(String url, Map<String, String> environment) {
        Map<String, String> parts = new HashMap<>();
        put(parts, "user", environment.get("PGUSER"));
        put(parts, "password", environment.get("PGPASSWORD"));
        parts.putAll(parts(url.strip()));
        String host = host(Objects.requireNonNullElse(parts.remove("host"), "localhost"));
        int port = port(Objects.requireNonNullElse(parts.remove("port"), "5432"));
        String user = Objects.requireNonNullElse(parts.remove("user"), System.getProperty("user.name"));
        String database = Objects.requireNonNullElse(parts.remove("dbname"), user);
        return Tls.withDefaults(new DatabaseAddress(host, port, database, user, UrlOptions.forDriver(parts)));
    }

    private static Map<String, String> parts(String url) {
        Matcher matcher = URL.matcher(url);
        if (url.length() > LONGEST || !matcher.matches()) {
            throw malformed("is not understood");
        }
        boolean jdbc = matcher.group("jdbc") != null;
        Map<String, String> parts = new HashMap<>();
        for (String part : new String[] {"user", "password", "host", "port", "dbname"}) {
            put(parts, part, decode(Objects.toString(matcher.group(part), ""), jdbc && part.equals("dbname")));
        }
        for (String option : Objects.toString(matcher.group("query"), "").split("&", -1)) {
            String[] pair = option.split("=", 2);
            if (pair.length == 2) {
                put(parts, pair[0], decode(pair[1], jdbc));
            } else if (!option.isEmpty()) {
                throw malformed("has an option without a value");
            }
        }
        return parts;
    }

    private static void put(Map<String, String> parts, String name, @Nullable String value) {
        if (value != null && !value.isEmpty()) {
            parts.put(name, value);
        }
    }

    private static String decode(String text, boolean plusIsSpace) {
        try {
            return URLDecoder.decode(plusIsSpace ? text : text.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException quotesTheText) {
            throw malformed("has a % that two hexadecimal digits do not follow");
        }
    }

    private static String host(String host) {
        if (!HOST.matcher(host).matches()) {
            throw malformed("must name one host, by name or IP address");
        }
        return host;
    }

    private static int port(String digits) {
        int port = digits.matches("[0-9]{1,5}") ? Integer.parseInt(digits) : 0;
        if (port < 1 || port > 65_535) {
            throw malformed("needs a port from 1 to 65535");
        }
        return port;
    }

    private static BadInputException malformed(String fault) {
        return new BadInputException("The database URL " + fault
                + "; write it as postgresql://user@host:port/database, with special characters percent-encoded.");
    }
}
