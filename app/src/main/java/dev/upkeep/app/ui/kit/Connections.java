package dev.upkeep.app.ui.kit;

import dev.upkeep.app.Opener;

/** Changes the database that the window is on. All screens are dropped and built anew. */
public interface Connections {
    /**
     * Closes this database and opens another, behind the progress screen. If that fails, the user can come back.
     *
     * @param name what the sidebar calls the connection; empty for the database's own name
     * @param colour a web colour that marks it in the sidebar; empty for none
     */
    void switchTo(Opener opener, String name, String colour);

    /** Opens the same database again, as is needed after attaching or detaching, and shows a screen. */
    void reopen(Destination then);
}
