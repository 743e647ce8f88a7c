package dev.upkeep.lifetimevalue;

import java.math.BigDecimal;
import java.util.List;

/**
 * One currency's ranking in figures.
 *
 * @param paying customers whose total is above zero
 * @param topPercentShare the part, from 0 to 1, of the paying customers' spend that comes from the top 1% of them
 */
public record SpendSummary(
        String currency,
        BigDecimal revenue,
        long customers,
        long paying,
        double topPercentShare,
        double topTenthShare,
        List<Band> distribution) {

    /** The paying customers whose total is at least {@code from} and below {@code to}. */
    public record Band(BigDecimal from, BigDecimal to, long customers, BigDecimal revenue) {}
}
