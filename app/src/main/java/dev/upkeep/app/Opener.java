package dev.upkeep.app;

import dev.upkeep.Upkeep;
import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.home.Home;
import java.util.function.Consumer;

/** Opens one database, for the window or a command. */
@FunctionalInterface
public interface Opener {
    /**
     * How far opening has come.
     *
     * @param total zero while it is not known
     */
    record Progress(String phase, long done, long total) {}

    /** Blocks until the database is ready. The caller closes the result, and may try again after a failure. */
    Upkeep open(Consumer<Progress> progress);

    default boolean isDemo() {
        return false;
    }

    /** Whether asking the user for a password, and trying {@link #withPassword}, may mend this failure. */
    default boolean needsPassword(Throwable failure) {
        return !isDemo() && SqlFailure.of(failure) == SqlFailure.LOGIN;
    }

    default Opener withPassword(String password) {
        return this;
    }

    /** Which database this is, without any password. */
    default String describe() {
        return "the database";
    }

    static Opener demo(Home home) {
        return new DemoOpener(home);
    }

    static Opener at(DatabaseAddress address) {
        return new AddressOpener(address);
    }
}
