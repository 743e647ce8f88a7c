package dev.upkeep.status;

import java.util.Locale;

/**
 * What waits for a feature's next run.
 *
 * @param capped whether counting stopped at this number
 * @param unit what is counted, in the plural
 */
public record Backlog(long count, boolean capped, String unit) {
    /** Such as "1,204 invoices" or "100,000+ events". */
    public String text() {
        return String.format(
                Locale.ROOT, "%,d%s %s", count, capped ? "+" : "", count == 1 ? unit.replaceFirst("s$", "") : unit);
    }
}
