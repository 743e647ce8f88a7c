package dev.upkeep.app.ui.shell;

import dev.upkeep.Upkeep;
import dev.upkeep.database.Heartbeat;
import dev.upkeep.jobs.Worker;
import java.util.Optional;

/** An open database with what the window runs on it. An admin's window is also a worker. */
record Session(Upkeep upkeep, Access access, Heartbeat heartbeat, Optional<Worker> worker) implements AutoCloseable {
    /** Takes over closing the database, also when it fails. */
    static Session on(Upkeep upkeep) {
        try {
            Access access = Access.of(upkeep);
            Optional<Worker> worker =
                    access.isAttached() && access.isAdmin() ? Optional.of(upkeep.startWorker()) : Optional.empty();
            return new Session(upkeep, access, new Heartbeat(upkeep.database()), worker);
        } catch (RuntimeException failure) {
            upkeep.close();
            throw failure;
        }
    }

    /** Waits for this window's runs to reach a batch boundary. */
    @Override
    public void close() {
        worker.ifPresent(Worker::close);
        heartbeat.close();
        upkeep.close();
    }
}
