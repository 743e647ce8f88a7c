package dev.upkeep.app.ui.shell;

import dev.upkeep.Upkeep;
import dev.upkeep.mapping.Section;
import java.util.Set;

/** What the window may offer on a database: the tables that are mapped (none before attaching), and the role's rights. */
record Access(Set<Section> mapped, boolean isAdmin) {
    /** Asks the database. */
    static Access of(Upkeep upkeep) {
        return new Access(
                upkeep.mapped()
                        .find()
                        .map(sources -> Set.copyOf(sources.tables().keySet()))
                        .orElse(Set.of()),
                upkeep.isAdmin());
    }

    boolean isAttached() {
        return !mapped.isEmpty();
    }
}
