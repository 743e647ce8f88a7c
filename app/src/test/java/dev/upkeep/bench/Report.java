package dev.upkeep.bench;

import java.util.Locale;

/** Prints the table, a row at a time. */
final class Report {
    private Report() {}

    static void heading(String title) {
        System.out.println(
                "\n### " + title + "\n\n| Work | Upkeep | Rival | Its figure | Ratio |\n|---|--:|---|--:|--:|");
    }

    /** A ratio above 1 means that Upkeep took less time. */
    static void times(String work, double ours, String rival, double theirs) {
        row(work, time(ours), rival, time(theirs), ratio(theirs / ours));
    }

    static void rates(String work, double ours, String rival, double theirs) {
        row(work, rate(ours), rival, rate(theirs), ratio(ours / theirs));
    }

    static void alone(String work, double seconds) {
        row(work, time(seconds), "", "", "");
    }

    static void agree(String what, Object ours, Object theirs) {
        if (!ours.equals(theirs)) {
            throw new IllegalStateException(what + " differ: " + ours + " and " + theirs);
        }
    }

    private static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String time(double seconds) {
        return seconds >= 1 ? digits(seconds) + " s" : digits(seconds * 1000) + " ms";
    }

    private static String rate(double perSecond) {
        return digits(perSecond) + "/s";
    }

    private static String ratio(double ratio) {
        return digits(ratio) + "×";
    }

    private static String digits(double value) {
        return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 10 ? "%.1f" : "%.2f", value);
    }
}
