package dev.upkeep.app.ui.ltv;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/** The minimum total as it is typed. */
final class MinimumTotal {
    /** Three digits after a point or comma could be a fraction or a thousand, so they are not guessed at. */
    private static final Pattern AMOUNT = Pattern.compile("-?\\d{1,30}([.,]\\d{0,2})?");

    private MinimumTotal() {}

    static boolean isValid(String typed) {
        return typed.isBlank() || parse(typed).isPresent();
    }

    static Optional<BigDecimal> parse(String typed) {
        return Optional.of(typed.replace(" ", ""))
                .filter(AMOUNT.asMatchPredicate())
                .map(amount -> new BigDecimal(amount.replace(',', '.')));
    }
}
