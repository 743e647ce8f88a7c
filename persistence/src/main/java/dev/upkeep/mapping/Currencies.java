package dev.upkeep.mapping;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** How many decimal digits each currency has, by ISO 4217. An unknown code has two. */
public final class Currencies {
    private static final int USUAL_DIGITS = 2;
    private static final Map<String, Integer> UNUSUAL = Currency.getAvailableCurrencies().stream()
            .filter(currency ->
                    currency.getDefaultFractionDigits() >= 0 && currency.getDefaultFractionDigits() != USUAL_DIGITS)
            .collect(Collectors.toUnmodifiableMap(Currency::getCurrencyCode, Currency::getDefaultFractionDigits));

    private Currencies() {}

    public static int digits(String code) {
        return UNUSUAL.getOrDefault(code, USUAL_DIGITS);
    }

    /** The same amount with the currency's digits, or more where it has more. */
    public static BigDecimal scaled(BigDecimal amount, String code) {
        return amount.setScale(
                Math.max(digits(code), amount.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    static Field<BigDecimal> minorUnit(Field<String> code) {
        Field<BigDecimal> unit = DSL.inline(BigDecimal.ONE.movePointLeft(USUAL_DIGITS));
        for (int digits : new TreeSet<>(UNUSUAL.values())) {
            String codes = UNUSUAL.keySet().stream()
                    .filter(other -> digits(other) == digits)
                    .sorted()
                    .collect(Collectors.joining(",", "{", "}"));
            unit = DSL.when(
                            DSL.condition("{0} = any({1}::text[])", code, DSL.inline(codes)),
                            DSL.inline(BigDecimal.ONE.movePointLeft(digits)))
                    .otherwise(unit);
        }
        return unit;
    }
}
