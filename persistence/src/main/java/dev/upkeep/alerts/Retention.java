package dev.upkeep.alerts;

import dev.upkeep.database.BadInputException;

/** For how many days alerts are kept: viewed ones after they were viewed, others after creation. Zero is for ever. */
public record Retention(int viewedDays, int unviewedDays) {
    public static final int MOST_DAYS = 36_500;

    public Retention {
        for (int days : new int[] {viewedDays, unviewedDays}) {
            if (days < 0 || days > MOST_DAYS) {
                throw new BadInputException(
                        "A retention must be from 1 to 36,500 days, or 0 to keep alerts for ever, not " + days + ".");
            }
        }
    }

    public boolean keepsAll() {
        return viewedDays == 0 && unviewedDays == 0;
    }

    public String describe() {
        return "viewed alerts " + kept(viewedDays) + ", unviewed alerts " + kept(unviewedDays);
    }

    private static String kept(int days) {
        return days == 0 ? "for ever" : "for " + days + (days == 1 ? " day" : " days");
    }
}
