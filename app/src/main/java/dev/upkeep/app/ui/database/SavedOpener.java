package dev.upkeep.app.ui.database;

import dev.upkeep.Upkeep;
import dev.upkeep.app.Opener;
import dev.upkeep.connections.SavedConnection;
import dev.upkeep.connections.SavedConnections;
import dev.upkeep.database.Tls;
import dev.upkeep.jobs.Progress;
import java.util.function.Consumer;

/** Opens a saved connection. The keychain is asked while opening, since it may wait for the user. */
record SavedOpener(SavedConnections saved, SavedConnection connection) implements Opener {
    @Override
    public Upkeep open(Consumer<Progress> progress) {
        return Upkeep.open(saved.address(connection));
    }

    @Override
    public Opener withPassword(String password) {
        return Opener.at(Tls.withDefaults(connection.address())).withPassword(password);
    }

    @Override
    public String describe() {
        return connection.address().toString();
    }
}
