package dev.upkeep.app.ui.database;

import static dev.upkeep.app.ui.database.DatabaseView.TEXT;

import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.connections.AddressFields;
import dev.upkeep.connections.SavedConnection;
import dev.upkeep.connections.SavedConnections;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.DatabaseUrl;
import dev.upkeep.database.SqlFailure;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The saved connections, and the form that edits one of them or a new one. */
final class ConnectionsViewModel {
    final Read<List<SavedConnection>> all;
    /** Null while the form holds a new connection. */
    final ObjectProperty<SavedConnection> editing = new SimpleObjectProperty<>();

    final StringProperty name = new SimpleStringProperty("");
    final ObjectProperty<String> colour = new SimpleObjectProperty<>("");
    final BooleanProperty remember = new SimpleBooleanProperty(true);
    final Attempts attempts;

    private final Map<String, StringProperty> fields = new HashMap<>();
    private final Background background;
    private final SavedConnections saved;

    ConnectionsViewModel(Background background, SavedConnections saved) {
        this.background = background;
        attempts = new Attempts(background);
        this.saved = saved;
        all = background.read();
        all.load(saved::all);
    }

    /** One part of the address, by libpq's name for it. */
    StringProperty field(String key) {
        return fields.computeIfAbsent(key, ignored -> new SimpleStringProperty(""));
    }

    void edit(@Nullable SavedConnection connection) {
        editing.set(connection);
        name.set(connection == null ? "" : connection.name());
        colour.set(connection == null ? "" : connection.colour());
        remember.set(connection == null || connection.inKeychain());
        fill(connection == null ? Map.of() : AddressFields.of(connection.address()));
    }

    /** Fills the form from a URL, and says whether that could be read. */
    boolean paste(String url) {
        try {
            DatabaseAddress address = DatabaseUrl.parse(url, Map.of());
            fill(AddressFields.of(address));
            if (name.get().isBlank()) {
                name.set(address.database());
            }
            return true;
        } catch (BadInputException malformed) {
            attempts.notice.set(Notice.failure(SqlFailure.describe(malformed)));
            return false;
        }
    }

    void test() {
        Map<String, String> typed = typed();
        SavedConnection edited = editing.get();
        attempts.run(
                () -> saved.test(AddressFields.address(typed), edited),
                reached -> attempts.notice.set(new Notice(Tone.SUCCESS, reached)));
    }

    /** Saves the form, and hands over the connection with a way to open it. */
    void save(BiConsumer<SavedConnection, Opener> then) {
        Map<String, String> typed = typed();
        String password = field("password").get();
        String title = name.get();
        String mark = colour.get();
        boolean keep = remember.get();
        SavedConnection replaced = editing.get();
        attempts.run(
                () -> {
                    DatabaseAddress address = AddressFields.address(typed);
                    return saved.save(
                            new SavedConnection(title.isBlank() ? address.database() : title, mark, address, keep),
                            password,
                            replaced);
                },
                connection -> {
                    editing.set(connection);
                    name.set(connection.name());
                    all.reload();
                    attempts.notice.set(
                            keep && !password.isEmpty() && !connection.inKeychain()
                                    ? new Notice(Tone.WARNING, TEXT.get("connection.nokeychain"))
                                    : new Notice(Tone.SUCCESS, TEXT.get("connection.saved")));
                    then.accept(
                            connection,
                            password.isEmpty()
                                    ? new SavedOpener(saved, connection)
                                    : Opener.at(AddressFields.address(typed)));
                });
    }

    void delete(SavedConnection connection) {
        background.run(() -> saved.delete(connection), () -> {
            edit(null);
            all.reload();
        });
    }

    private void fill(Map<String, String> values) {
        fields.values().forEach(field -> field.set(""));
        values.forEach((key, value) -> field(key).set(value));
        attempts.notice.set(Notice.NONE);
    }

    private Map<String, String> typed() {
        Map<String, String> values = new HashMap<>();
        fields.forEach((key, field) -> values.put(
                key,
                key.endsWith("password")
                        ? field.getValueSafe()
                        : field.getValueSafe().strip()));
        return values;
    }
}
