package dev.upkeep.rollup;

import dev.upkeep.jobs.Progress;
import dev.upkeep.mapping.Sources;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;

/** What a rollup adds rows up into. Every call is in a step's transaction, which holds the cursor's lock. */
public interface Ledger {
    /** About how many rows one step should add. */
    int stepRows(DSLContext tx);

    /** The writes that add signed rows. They become parts of the one statement that reads the rows. */
    List<CommonTableExpression<?>> add(DSLContext tx, Sources sources, Changes changes);

    /** Follows each {@link #add}, in its transaction. */
    default void added(DSLContext tx, Sources sources) {}

    /**
     * Hears that the table may have changed unseen, or is new: it was attached anew, or its storage was replaced.
     *
     * @return true to have every row added again from the start, false to carry on from the cursor
     */
    boolean invalidate(DSLContext tx, Sources sources);

    /** Whether the ledger has a reason of its own to be invalidated. */
    default boolean isOutdated(DSLContext tx, Sources sources) {
        return false;
    }

    /** Does one step of what must come before rows are added; empty when nothing is left to do. */
    default Optional<Progress> prepare(DSLContext tx, Sources sources) {
        return Optional.empty();
    }

    /** Does one step of what must come after all rows are added; empty when nothing is left to do. */
    Optional<Progress> settle(DSLContext tx, Sources sources);
}
