package dev.upkeep.warehouse.models;

import java.util.List;
import java.util.stream.IntStream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a table into slices by one column's values. The cuts come from a sample, so they need no index; a poor sample
 * makes slices uneven and nothing worse. Slices by physical position would miss a row that moves unchanged.
 */
record Slices(DSLContext tx, ModelSource source) {
    private static final double SAMPLED_ROWS_PER_SLICE = 10_000;

    /** The inner bounds, ascending and as PostgreSQL prints them, for the rows that meet the condition. */
    List<String> cuts(Condition where, int rowsPerSlice) {
        double expected =
                tx.explain(DSL.selectOne().from(source.table()).where(where)).rows();
        int slices = SecondReader.pieces(expected, rowsPerSlice);
        if (slices == 1) {
            return List.of();
        }
        Double[] fractions = IntStream.range(1, slices)
                .mapToObj(slice -> (double) slice / slices)
                .toArray(Double[]::new);
        Table<?> sample = DSL.table(
                "{0} as {1} tablesample system ({2})",
                source.storedName(),
                source.table().getUnqualifiedName(),
                DSL.inline(Math.min(100, 100 * SAMPLED_ROWS_PER_SLICE / rowsPerSlice)));
        Field<String> cut = DSL.field(
                "unnest(percentile_disc({0}) within group (order by {1}))::text",
                SQLDataType.CLOB, DSL.val(fractions), source.slicedBy());
        return tx.select(cut).from(sample).where(where).fetch(cut).stream()
                .distinct()
                .toList();
    }

    /** Above one bound and up to another, either of which may be missing. Nulls lie before everything. */
    Condition between(@Nullable String after, @Nullable String last) {
        Field<?> column = source.slicedBy();
        Condition above = after == null ? DSL.noCondition() : DSL.condition("{0} > {1}", column, DSL.inline(after));
        Condition below = last == null ? DSL.noCondition() : DSL.condition("{0} <= {1}", column, DSL.inline(last));
        return after == null && last != null ? below.or(column.isNull()) : above.and(below);
    }
}
