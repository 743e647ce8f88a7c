package dev.upkeep.app.cli;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import picocli.CommandLine.TypeConversionException;

/** Reads the days, instants and amounts of every command's options, and shows the form that it wanted. */
final class TypedValues {
    private TypedValues() {}

    static LocalDate day(String typed) {
        try {
            return LocalDate.parse(typed);
        } catch (DateTimeParseException notADay) {
            throw new TypeConversionException("'" + typed + "' is not a day such as 2025-03-29");
        }
    }

    static BigDecimal amount(String typed) {
        if (!typed.matches("[-+]?[0-9]*\\.?[0-9]+")) {
            throw new TypeConversionException("'" + typed + "' is not a plain amount such as 1250.50");
        }
        return new BigDecimal(typed);
    }

    static Instant instant(String typed) {
        try {
            return OffsetDateTime.parse(typed.replace(' ', 'T')).toInstant();
        } catch (DateTimeParseException notAnInstant) {
            throw new TypeConversionException(
                    "'" + typed + "' is not a time with an offset, such as 2025-03-29T23:09:00+01:00");
        }
    }
}
