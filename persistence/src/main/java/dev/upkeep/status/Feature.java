package dev.upkeep.status;

import dev.upkeep.jobs.Job;
import dev.upkeep.mapping.Section;

/** What Upkeep does for an application. A job belongs to the feature that its name begins with. */
public enum Feature {
    LIFETIME_VALUE("ltv", "Lifetime value", Section.INVOICES, "ltv-snapshot"),
    CALENDAR("calendar", "Contribution calendar", Section.EVENTS, "calendar-rollup"),
    ALERTS("alerts", "Alerts", Section.ALERTS, "alerts-prune"),
    USERS("users", "User search", Section.USERS, "users-index"),
    WAREHOUSE("warehouse", "Warehouse", Section.USERS, "warehouse-sync");

    private final String key;
    private final String title;
    private final Section section;
    private final String mainJob;

    Feature(String key, String title, Section section, String mainJob) {
        this.key = key;
        this.title = title;
        this.section = section;
        this.mainJob = mainJob;
    }

    /** The name of its commands, which monitoring uses too. */
    public String key() {
        return key;
    }

    public String title() {
        return title;
    }

    public Section section() {
        return section;
    }

    /** The name of the job that is its main action. */
    public String mainJob() {
        return mainJob;
    }

    /** Whether running the job writes to the application's own tables, and so needs a person's consent. */
    public static boolean changesTheApplication(Job<?> job) {
        return !job.isUnattended() && !WAREHOUSE.owns(job.name());
    }

    public boolean owns(String job) {
        return job.startsWith(key + "-");
    }
}
