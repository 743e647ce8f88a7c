package dev.upkeep.users;

import java.util.List;
import java.util.function.Function;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Sends a column of a batch as one bound value. */
final class TextArrays {
    private TextArrays() {}

    static <T> Field<String[]> of(List<T> rows, Function<T, String> column) {
        return DSL.val(rows.stream().map(column).toArray(String[]::new));
    }
}
