package dev.upkeep.contributions;

import dev.upkeep.database.BadInputException;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** The days from the first to the last, both included. */
public record Period(LocalDate first, LocalDate last) {
    /** Every day that can be shown. */
    public static final Period ALL = new Period(LocalDate.of(1, 1, 1), LocalDate.of(9999, 12, 31));

    public Period {
        if (first.getYear() < 1 || last.getYear() > 9999) {
            throw new BadInputException("Days must lie in the years 1 to 9999.");
        }
        if (first.isAfter(last)) {
            throw new BadInputException("The first day, " + first + ", is after the last, " + last + "; swap them.");
        }
    }

    public static Period year(int year) {
        return new Period(LocalDate.of(year, 1, 1), LocalDate.of(year, 12, 31));
    }

    public static Period twelveMonthsTo(LocalDate last) {
        return new Period(last.getYear() <= 1 ? ALL.first : last.minusYears(1).plusDays(1), last);
    }

    public boolean contains(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }

    public Stream<LocalDate> days() {
        return first.datesUntil(last.plusDays(1));
    }

    /** The bounds travel as text: a {@code java.sql.Date} cannot hold a day that the JVM's zone skipped. */
    Condition holds(Field<LocalDate> day) {
        return DSL.condition(
                "{0} between {1}::date and {2}::date", day, DSL.inline(first.toString()), DSL.inline(last.toString()));
    }
}
