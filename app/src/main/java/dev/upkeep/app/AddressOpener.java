package dev.upkeep.app;

import dev.upkeep.Upkeep;
import dev.upkeep.database.DatabaseAddress;
import java.util.function.Consumer;

/** Opens a database that is already running somewhere. */
record AddressOpener(DatabaseAddress address) implements Opener {
    @Override
    public Upkeep open(Consumer<Progress> progress) {
        return Upkeep.open(address);
    }

    @Override
    public Opener withPassword(String password) {
        return new AddressOpener(address.withPassword(password));
    }

    @Override
    public String describe() {
        return address.toString();
    }
}
