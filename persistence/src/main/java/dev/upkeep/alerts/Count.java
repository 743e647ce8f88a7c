package dev.upkeep.alerts;

import dev.upkeep.mapping.IdType;
import dev.upkeep.schema.UserId;
import dev.upkeep.schema.UserIdBinding;
import java.util.List;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * A user's right total, as one snapshot saw it.
 *
 * @param version the version of the user's row in that snapshot; null when the badge needs no change
 */
record Count(UserId user, long unviewed, @Nullable String version) {
    /** The counts as a table of {@link #USER}, {@link #UNVIEWED} and {@link #VERSION}. */
    static final Field<UserId> USER = DSL.field(DSL.name("counts", "user_id"), UserIdBinding.TYPE);

    static final Field<Long> UNVIEWED = DSL.field(DSL.name("counts", "unviewed"), Long.class);
    static final Field<String> VERSION = DSL.field(DSL.name("counts", "version"), String.class);

    /** The subquery hides the length from the planner, which then looks each user up rather than scan them all. */
    static Table<?> table(List<Count> counts, IdType type) {
        return DSL.table(
                "unnest((select {0}), (select {1}), (select {2})) as counts (user_id, unviewed, version)",
                type.array(counts.stream().map(Count::user).toList()),
                DSL.val(counts.stream().map(Count::unviewed).toArray(Long[]::new)),
                DSL.val(counts.stream().map(Count::version).toArray(String[]::new)));
    }
}
