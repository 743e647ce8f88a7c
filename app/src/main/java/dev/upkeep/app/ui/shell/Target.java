package dev.upkeep.app.ui.shell;

import dev.upkeep.app.Opener;

/** A database to open, with the name and colour that the user gave its connection. */
record Target(Opener opener, String name, String colour) {
    Target withPassword(String password) {
        return new Target(opener.withPassword(password), name, colour);
    }

    String title(Session session) {
        if (!name.isEmpty()) {
            return name;
        }
        return opener.isDemo()
                ? Shell.TEXT.get("frame.demo")
                : session.upkeep().database().address().database();
    }
}
