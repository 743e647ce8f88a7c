package dev.upkeep.pruning;

import java.util.Optional;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Follows an index on the time, oldest first, and reads nothing but expired rows.
 *
 * @param from the time to go on from, which is included because more rows may share it
 */
public record TimeWalk(String from) implements Walk {
    static final TimeWalk START = new TimeWalk("-infinity");

    @Override
    public Condition ahead(Pass pass, Layout layout, int size) {
        return pass.expired().and("{0} >= {1}::timestamptz", pass.time().key(), DSL.val(from));
    }

    @Override
    public Field<?> order(Pass pass) {
        return pass.time().key();
    }

    /** The index cannot resume among equal times, so more than a batch of them is left to a walk by pages. */
    @Override
    public Optional<Walk> after(Reach reach, Layout layout, int size) {
        if (reach.seen() < size) {
            return Optional.empty();
        }
        return Optional.of(reach.last().equals(from) ? PageWalk.START : new TimeWalk(reach.last()));
    }
}
