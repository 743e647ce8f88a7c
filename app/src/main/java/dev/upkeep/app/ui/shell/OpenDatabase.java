package dev.upkeep.app.ui.shell;

import dev.upkeep.app.Opener;
import dev.upkeep.database.UpkeepException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The one database that the window holds open. Its methods block, and are called off the UI thread. */
final class OpenDatabase implements AutoCloseable {
    private @Nullable Session session;
    private boolean closed;

    /** Opens before it closes the last one, so that a server which both use, such as the demo's, stays up. */
    Session open(Opener opener, Consumer<Opener.Progress> progress) {
        Session opened = Session.on(opener.open(progress));
        replace(opened);
        return opened;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (session != null) {
            session.close();
            session = null;
        }
    }

    private synchronized void replace(Session opened) {
        if (session != null) {
            session.close();
        }
        session = opened;
        if (closed) {
            close();
            throw new UpkeepException("The window was closed.");
        }
    }
}
