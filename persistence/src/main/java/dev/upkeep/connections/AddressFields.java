package dev.upkeep.connections;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.DatabaseUrl;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** An address as the fields of a form, under libpq's names: host, port, dbname, user, sslmode and so on. */
public final class AddressFields {
    private AddressFields() {}

    /** A TLS mode that is only the default is left out, so that changing the host changes it too. */
    public static Map<String, String> of(DatabaseAddress address) {
        Map<String, String> fields = new HashMap<>(address.options());
        fields.remove("sslfactory");
        String mode = fields.remove("sslmode");
        fields.putAll(Map.of(
                "host", address.host(),
                "port", Integer.toString(address.port()),
                "dbname", address.database(),
                "user", address.user()));
        if (mode != null && !mode.equals(address(fields).options().get("sslmode"))) {
            fields.put("sslmode", mode);
        }
        return fields;
    }

    /** Checks the fields as a URL's parts are checked. An empty one takes its default. */
    public static DatabaseAddress address(Map<String, String> fields) {
        String query = fields.entrySet().stream()
                .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), StandardCharsets.UTF_8))
                .collect(Collectors.joining("&"));
        return DatabaseUrl.parse("jdbc:postgresql://?" + query, Map.of());
    }
}
