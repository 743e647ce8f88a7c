package dev.upkeep.warehouse.clickhouse;

import dev.upkeep.database.BadInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Where the warehouse is. It never holds a password.
 *
 * @param cluster the name of the cluster, or empty for a single server
 */
public record ClickHouseAddress(String endpoint, String user, String database, String cluster) {
    private static final String FORM = "Write the ClickHouse address as http[s]://[user@]host[:port][/database]";
    private static final Pattern DATABASE = Pattern.compile("\\w{1,100}");
    private static final Pattern CLUSTER = Pattern.compile("[\\w.{}-]{0,100}");

    public ClickHouseAddress {
        if (!DATABASE.matcher(database).matches()) {
            throw new BadInputException("A ClickHouse database's name may hold only letters, digits and _.");
        }
        if (!CLUSTER.matcher(cluster).matches()) {
            throw new BadInputException("A cluster's name may hold only letters, digits and _ . - { }.");
        }
    }

    /** Reads a URL. No message repeats it, since it may hold a password by mistake. */
    public static ClickHouseAddress parse(String url, String cluster) {
        URI uri;
        try {
            uri = new URI(url.strip());
        } catch (URISyntaxException malformed) {
            throw new BadInputException(FORM + ".");
        }
        String scheme = Objects.toString(uri.getScheme(), "").toLowerCase(Locale.ROOT);
        if (!scheme.matches("https?") || uri.getHost() == null || uri.getPort() == 0 || uri.getPort() > 65_535) {
            throw new BadInputException(FORM + ".");
        }
        String user = Objects.toString(uri.getUserInfo(), "default");
        if (user.contains(":") || uri.getRawQuery() != null || uri.getRawFragment() != null) {
            throw new BadInputException(FORM + ", with no password or options: the address is stored in PostgreSQL."
                    + " Put the password in " + ClickHouse.PASSWORD_VARIABLE + ".");
        }
        int port = uri.getPort() > 0 ? uri.getPort() : scheme.equals("https") ? 8443 : 8123;
        String database = uri.getPath().replaceAll("^/|/$", "");
        return new ClickHouseAddress(
                scheme + "://" + uri.getHost() + ":" + port,
                user,
                database.isEmpty() ? "upkeep" : database,
                cluster.strip());
    }

    public boolean isCluster() {
        return !cluster.isEmpty();
    }

    /** The clause that sends a definition to every server of the cluster, or nothing. */
    public String onCluster() {
        return isCluster() ? "ON CLUSTER '" + cluster + "'" : "";
    }

    /** What comes before {@code MergeTree} in an engine's name. */
    public String enginePrefix() {
        return isCluster() ? "Replicated" : "";
    }

    @Override
    public String toString() {
        return endpoint + "/" + database;
    }
}
