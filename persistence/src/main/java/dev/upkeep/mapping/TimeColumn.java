package dev.upkeep.mapping;

import dev.upkeep.schema.InstantBinding;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * A timestamptz, timestamp or date column.
 *
 * <p>Its <i>key</i> is the stored value read as UTC, which is how Upkeep's sessions compare all three types. Keys
 * sort like the column and use its indexes. They are true instants only for timestamptz.
 *
 * @param key the bare column: compare and sort by it, but select {@link #keyValue} or {@link #instant}
 */
public record TimeColumn(Field<Instant> key, CatalogColumn column, ZoneId zone, ZoneId storedZone) {
    /** The same reading of keys that were copied elsewhere, such as into a change log. */
    public TimeColumn over(Field<Instant> otherKey) {
        return new TimeColumn(otherKey, column, zone, storedZone);
    }

    /** The key as a timestamptz. */
    public Field<Instant> keyValue() {
        return DSL.field("{0}::timestamptz", InstantBinding.TYPE, key);
    }

    /** False for infinite values, and null for null. */
    public Condition isFinite() {
        return DSL.condition("isfinite({0})", key);
    }

    /** The moment meant; for a date, the start of that day. Null when the value is null or infinite. */
    public Field<Instant> instant() {
        return DSL.when(isFinite(), moment());
    }

    /** The calendar day in the mapping's zone. Leave out infinite values before reading it. */
    public Field<LocalDate> day() {
        return column.type() == ColumnType.DATE
                ? DSL.field("{0}::date", SQLDataType.LOCALDATE, key)
                : DSL.field("({0} at time zone {1})::date", SQLDataType.LOCALDATE, moment(), DSL.inline(zone.getId()));
    }

    /** The key under which the application would store this moment. */
    public Instant keyOf(Instant moment) {
        return column.type() == ColumnType.TIMESTAMPTZ
                ? moment
                : LocalDateTime.ofInstant(moment, wallZone()).toInstant(ZoneOffset.UTC);
    }

    /** The moment that a key stands for. */
    public Instant momentOf(Instant stored) {
        return column.type() == ColumnType.TIMESTAMPTZ
                ? stored
                : LocalDateTime.ofInstant(stored, ZoneOffset.UTC)
                        .atZone(wallZone())
                        .toInstant();
    }

    /** Wholly before the moment, in a form that uses the index. A date is so only once its day has ended. */
    public Condition isBefore(Instant moment) {
        Instant bound = keyOf(moment);
        return key.lt(column.type() == ColumnType.DATE ? bound.truncatedTo(java.time.temporal.ChronoUnit.DAYS) : bound);
    }

    /** On a calendar day from the first to the last, in a form that uses the index. */
    public Condition isWithin(LocalDate first, LocalDate last) {
        return key.ge(first.minusDays(2).atStartOfDay(ZoneOffset.UTC).toInstant())
                .and(key.lt(last.plusDays(3).atStartOfDay(ZoneOffset.UTC).toInstant()))
                .and(day().between(first, last));
    }

    private Field<Instant> moment() {
        return column.type() == ColumnType.TIMESTAMPTZ
                ? key
                : DSL.field(
                        "({0}::timestamp at time zone {1})",
                        InstantBinding.TYPE, key, DSL.inline(wallZone().getId()));
    }

    private ZoneId wallZone() {
        return column.type() == ColumnType.DATE ? zone : storedZone;
    }
}
