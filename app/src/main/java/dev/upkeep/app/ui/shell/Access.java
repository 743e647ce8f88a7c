package dev.upkeep.app.ui.shell;

import dev.upkeep.Upkeep;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.mapping.Section;
import java.util.Set;

/**
 * What the window may offer on a database: the tables that are mapped (none before attaching), and the role's rights.
 *
 * @param isReporter whether the role may read the warehouse's reports and nothing else, not even the mapping
 */
record Access(Set<Section> mapped, boolean isAdmin, boolean isReporter) {
    /** Asks the database. */
    static Access of(Upkeep upkeep) {
        try {
            return new Access(
                    upkeep.mapped()
                            .find()
                            .map(sources -> Set.copyOf(sources.tables().keySet()))
                            .orElse(Set.of()),
                    upkeep.isAdmin(),
                    false);
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure) == SqlFailure.PRIVILEGE
                    && upkeep.warehouse().reports().access().seesAnything()) {
                return new Access(Set.of(), false, true);
            }
            throw failure;
        }
    }

    /** The screen that the window opens on, given the one that was wanted. */
    Destination first(Destination wanted) {
        if (isReporter) {
            return Destination.WAREHOUSE;
        }
        return isAttached() ? wanted : Destination.DATABASE;
    }

    boolean isAttached() {
        return !mapped.isEmpty();
    }
}
