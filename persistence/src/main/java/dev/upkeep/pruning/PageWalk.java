package dev.upkeep.pruning;

import java.util.Optional;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Follows the table as it lies on disk, all partitions side by side. It needs no index and visits each page once.
 *
 * @param density the expired rows on a page lately, which says how many pages will fill a batch
 */
public record PageWalk(long page, int item, double density) implements Walk {
    static final PageWalk START = new PageWalk(0, 0, 20);

    private static final int MOST_PAGES = 4_096;

    /** Pages that hold a little less than a batch are the cheapest to delete. */
    private static final double MARGIN = 0.85;

    @Override
    public Condition ahead(Pass pass, Layout layout, int size) {
        return DSL.condition(
                        "{0} >= {1}::tid and {0} < {2}::tid",
                        pass.place(), DSL.val("(" + page + "," + item + ")"), DSL.val("(" + end(layout, size) + ",0)"))
                .and(pass.expiredWithoutIndex());
    }

    @Override
    public Field<?> order(Pass pass) {
        return pass.place();
    }

    @Override
    public Optional<Walk> after(Reach reach, Layout layout, int size) {
        if (reach.seen() < size) {
            long end = end(layout, size);
            return end >= layout.pages() ? Optional.empty() : Optional.of(to(end, 0, reach));
        }
        String[] place = reach.last().substring(1, reach.last().length() - 1).split(",", 2);
        // Another partition may have a row in the same place, so the place is left only when nothing there can go.
        return Optional.of(
                to(Long.parseLong(place[0]), Integer.parseInt(place[1]) + (reach.deleted() == 0 ? 1 : 0), reach));
    }

    private PageWalk to(long nextPage, int nextItem, Reach reach) {
        return new PageWalk(nextPage, nextItem, Math.max(0.25, (double) reach.seen() / Math.max(1, nextPage - page)));
    }

    private long end(Layout layout, int size) {
        return page + 1 + (long) Math.min(size * MARGIN / density, (double) MOST_PAGES / layout.partitions());
    }
}
