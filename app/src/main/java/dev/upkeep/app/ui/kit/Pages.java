package dev.upkeep.app.ui.kit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list in the database, read by keyset in one fixed order. It is called off the UI thread. */
@FunctionalInterface
public interface Pages<T> {
    /** Up to {@code limit} rows that follow the row, or the first ones when it is null. */
    List<T> after(@Nullable T row, int limit);

    /**
     * Up to {@code limit} rows just before the row, in the list's own order. Only lists that are opened in the middle,
     * with {@link PagedRows#showFrom}, need this.
     */
    default List<T> before(T row, int limit) {
        return List.of();
    }
}
