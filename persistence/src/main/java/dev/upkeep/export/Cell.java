package dev.upkeep.export;

import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.util.Locale;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A value as text, and what kind of value it was. */
record Cell(Kind kind, String text) {

    enum Kind {
        NULL,
        NUMBER,
        BOOLEAN,
        /** Text in JSON, where a 64-bit number would be rounded by many readers, and a number elsewhere. */
        NUMERIC_ID,
        TEXT
    }

    static Cell of(@Nullable Object value) {
        if (value == null) {
            return new Cell(Kind.NULL, "");
        }
        if (value instanceof BigDecimal decimal) {
            return new Cell(Kind.NUMBER, decimal.toPlainString());
        }
        if (value instanceof Double || value instanceof Float) {
            return Double.isFinite(((Number) value).doubleValue()) ? of(new BigDecimal(value.toString())) : of(null);
        }
        if (value instanceof Number) {
            return new Cell(Kind.NUMBER, value.toString());
        }
        if (value instanceof Boolean) {
            return new Cell(Kind.BOOLEAN, value.toString());
        }
        if (value instanceof UserId id
                && NumberUtils.isDigits(id.text().startsWith("-") ? id.text().substring(1) : id.text())) {
            return new Cell(Kind.NUMERIC_ID, id.text());
        }
        if (value instanceof Enum<?> constant) {
            return new Cell(Kind.TEXT, constant.name().toLowerCase(Locale.ROOT));
        }
        return new Cell(Kind.TEXT, value.toString());
    }

    boolean isNumeric() {
        return kind == Kind.NUMBER || kind == Kind.NUMERIC_ID;
    }
}
