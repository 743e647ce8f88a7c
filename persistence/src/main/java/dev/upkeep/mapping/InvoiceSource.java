package dev.upkeep.mapping;

import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.util.Locale;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** The application's invoices. The rules take the stored value as an argument, so they serve logged copies too. */
public record InvoiceSource(MappedTable mapped) {
    public Table<?> table() {
        return mapped.table();
    }

    /** The id as text. */
    public Field<String> id() {
        return mapped.text(MappingKey.INVOICES_ID);
    }

    public Field<UserId> userId() {
        return mapped.userId(MappingKey.INVOICES_USER_ID);
    }

    public TimeColumn createdAt() {
        return mapped.time(MappingKey.INVOICES_CREATED_AT);
    }

    public Field<BigDecimal> storedAmount() {
        return mapped.field(MappingKey.INVOICES_AMOUNT, SQLDataType.OTHER).cast(SQLDataType.NUMERIC);
    }

    public Field<String> storedCurrency() {
        return mapped.text(MappingKey.INVOICES_CURRENCY);
    }

    public Field<String> status() {
        return mapped.text(MappingKey.INVOICES_STATUS);
    }

    public Condition counts(Field<String> status) {
        return mapped.isListed(status, MappingKey.INVOICES_COUNTED_STATUSES);
    }

    /** The currency of rows that name none; empty when the mapping names none either. */
    public String defaultCurrency() {
        return mapped.mapping()
                .find(MappingKey.INVOICES_DEFAULT_CURRENCY)
                .orElse("")
                .strip()
                .toUpperCase(Locale.ROOT);
    }

    /** The code in capitals; never null. */
    public Field<String> currency(Field<String> stored) {
        return DSL.coalesce(
                DSL.nullif(DSL.upper(DSL.trim(stored).collate("C")), DSL.inline("")), DSL.inline(defaultCurrency()));
    }

    /** NaN and the infinities are not money, and no correction could take them out of a sum: they read as null. */
    public Field<BigDecimal> finite(Field<BigDecimal> amount) {
        return mapped.column(MappingKey.INVOICES_AMOUNT).type() == ColumnType.INTEGER
                ? amount
                : DSL.field(
                        "case when {0} < 'Infinity' and {0} > '-Infinity' then {0} end", SQLDataType.NUMERIC, amount);
    }

    /** A stored amount, or a sum of them, in whole units of the currency. */
    public Field<BigDecimal> inMajorUnits(Field<BigDecimal> stored, Field<String> currency) {
        return mapped.mapping().find(MappingKey.INVOICES_MINOR_UNITS).orElse("").equals("true")
                ? stored.times(Currencies.minorUnit(currency))
                : stored;
    }

    /** One invoice's amount in whole units of its currency. */
    public Field<BigDecimal> amount() {
        return inMajorUnits(finite(storedAmount()), currency(storedCurrency()));
    }
}
