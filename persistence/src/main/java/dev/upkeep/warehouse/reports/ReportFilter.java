package dev.upkeep.warehouse.reports;

import dev.upkeep.database.BadInputException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/**
 * What a report covers. A null leaves that side open.
 *
 * @param tenants none for every tenant that the role may see
 */
public record ReportFilter(
        List<String> tenants,
        @Nullable String currency,
        @Nullable YearMonth from,
        @Nullable YearMonth to) {
    public static final ReportFilter EVERYTHING = new ReportFilter(List.of(), null, null, null);

    public ReportFilter {
        if (from != null && to != null && from.isAfter(to)) {
            throw new BadInputException("The period starts in " + from + ", after it ends in " + to + ".");
        }
    }

    Condition onTenant(Field<String> tenant) {
        return tenants.isEmpty() ? DSL.noCondition() : tenant.eq(DSL.any(tenants.toArray(String[]::new)));
    }

    Condition onCurrency(Field<String> code) {
        return currency == null ? DSL.noCondition() : code.eq(currency.strip().toUpperCase(Locale.ROOT));
    }

    Condition onMonth(Field<LocalDate> month) {
        return DSL.and(
                from == null ? DSL.noCondition() : month.ge(from.atDay(1)),
                to == null ? DSL.noCondition() : month.le(to.atDay(1)));
    }
}
