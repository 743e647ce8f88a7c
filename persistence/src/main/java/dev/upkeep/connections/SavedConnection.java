package dev.upkeep.connections;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.DatabaseAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A database that the user has named. Its address never holds a secret.
 *
 * @param colour as {@code #rrggbb}, or empty for none
 * @param inKeychain whether its password was put in the keychain
 */
public record SavedConnection(String name, String colour, DatabaseAddress address, boolean inKeychain) {
    private static final int LONGEST_NAME = 80;

    public SavedConnection {
        name = name.strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw new BadInputException("Give the connection a name of 1 to " + LONGEST_NAME + " characters.");
        }
        if (!colour.matches("(#\\p{XDigit}{6})?")) {
            throw new BadInputException("The colour of " + name + " must be written as #rrggbb.");
        }
        Map<String, String> options = new HashMap<>(address.options());
        // The factory is derived anew from the TLS mode on each use.
        options.keySet().removeAll(Set.of("password", "sslpassword", "sslfactory"));
        address = new DatabaseAddress(address.host(), address.port(), address.database(), address.user(), options);
    }

    /** By address, so that a password is never sent to a server other than the one it was typed for. */
    String account() {
        return address.toString();
    }
}
