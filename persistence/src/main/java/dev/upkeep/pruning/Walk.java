package dev.upkeep.pruning;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.Field;

/** A position on the way through a table. It only moves forward, so no batch reads the dead rows of earlier ones. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "by")
@JsonSubTypes({@JsonSubTypes.Type(TimeWalk.class), @JsonSubTypes.Type(PageWalk.class)})
public sealed interface Walk permits TimeWalk, PageWalk {
    /** The expired rows that the next batch chooses from. */
    Condition ahead(Pass pass, Layout layout, int size);

    Field<?> order(Pass pass);

    /** Empty at the end of the table. */
    Optional<Walk> after(Reach reach, Layout layout, int size);

    /**
     * How far a batch came.
     *
     * @param seen the expired rows that it found
     * @param last the last of them in the walk's order, as text; empty if there was none
     */
    record Reach(int seen, int deleted, String last) {}
}
