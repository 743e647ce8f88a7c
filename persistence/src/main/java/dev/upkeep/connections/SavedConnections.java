package dev.upkeep.connections;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.Tls;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** The file {@code connections.json}, and the passwords that go with it. */
public final class SavedConnections {
    private final Home home;
    private final Keychain keychain;

    public SavedConnections(Home home, Keychain keychain) {
        this.home = home;
        this.keychain = keychain;
    }

    /** In the order of their names. */
    public List<SavedConnection> all() {
        try {
            return Files.exists(file())
                    ? List.of(JsonMapper.shared().readValue(file(), SavedConnection[].class))
                    : List.of();
        } catch (JacksonException damaged) {
            throw new UpkeepException("Cannot read the saved connections; mend or delete " + file() + ".");
        }
    }

    /**
     * Saves a connection, in place of {@code replaced} if that is given. The result says whether the keychain has its
     * password; without one it is asked for each time.
     *
     * @param password to keep if the connection wants that; empty to keep the one that the keychain has
     */
    public SavedConnection save(SavedConnection wanted, String password, @Nullable SavedConnection replaced) {
        List<SavedConnection> kept = new ArrayList<>(all());
        kept.remove(replaced);
        if (kept.stream().anyMatch(other -> other.name().equalsIgnoreCase(wanted.name()))) {
            throw new BadInputException(
                    "There is a connection named " + wanted.name() + " already; choose another name.");
        }
        boolean inKeychain = wanted.inKeychain()
                && (password.isEmpty()
                        ? all().stream().anyMatch(other -> sharesPassword(other, wanted))
                        : keychain.write(wanted.account(), password));
        SavedConnection saved = new SavedConnection(wanted.name(), wanted.colour(), wanted.address(), inKeychain);
        kept.add(saved);
        write(kept, replaced);
        return saved;
    }

    public void delete(SavedConnection connection) {
        List<SavedConnection> kept = new ArrayList<>(all());
        kept.remove(connection);
        write(kept, connection);
    }

    /** The address to connect to, with the keychain's password if it has one. */
    public DatabaseAddress address(SavedConnection connection) {
        DatabaseAddress address = Tls.withDefaults(connection.address());
        return connection.inKeychain()
                ? keychain.read(connection.account()).map(address::withPassword).orElse(address)
                : address;
    }

    /** Connects and leaves again, and says what it reached. An edited connection lends its password to its own address. */
    public String test(DatabaseAddress typed, @Nullable SavedConnection edited) {
        boolean lent = edited != null
                && edited.inKeychain()
                && edited.account().equals(typed.toString())
                && !typed.options().containsKey("password");
        DatabaseAddress address =
                lent ? keychain.read(typed.toString()).map(typed::withPassword).orElse(typed) : typed;
        try (Database database = Database.open(address)) {
            return database.sql().fetchSingle("""
                    select format('Connected to PostgreSQL %s as %s, %s.', split_part(current_setting('server_version'), ' ', 1),
                      current_user, coalesce((select 'over ' || version from pg_stat_ssl where pid = pg_backend_pid()), 'unencrypted'))
                    """).get(0, String.class);
        }
    }

    private void write(List<SavedConnection> kept, @Nullable SavedConnection gone) {
        kept.sort(Comparator.comparing(SavedConnection::name, String.CASE_INSENSITIVE_ORDER));
        try {
            Path partial = Files.createTempFile(Files.createDirectories(home.folder()), "connections", ".part");
            Files.writeString(
                    partial,
                    JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValueAsString(kept));
            Files.move(partial, file(), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw new UpkeepException("Cannot save " + file() + "; check that its folder may be written to.", failure);
        }
        if (gone != null && gone.inKeychain() && kept.stream().noneMatch(other -> sharesPassword(other, gone))) {
            keychain.erase(gone.account());
        }
    }

    private static boolean sharesPassword(SavedConnection holder, SavedConnection other) {
        return holder.inKeychain() && holder.account().equals(other.account());
    }

    private Path file() {
        return home.folder().resolve("connections.json");
    }
}
