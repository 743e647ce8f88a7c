package dev.upkeep.warehouse.reports;

import java.util.List;
import java.util.Locale;

/** The reports, and the columns that each is exported with. */
public enum Report {
    REVENUE,
    COHORTS,
    ACTIVE_USERS;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public List<String> columns() {
        return switch (this) {
            case REVENUE -> List.of("month", "tenant", "currency", "total", "invoices");
            case COHORTS -> List.of("cohort", "tenant", "month", "months_since", "cohort_users", "active_users");
            case ACTIVE_USERS -> List.of("month", "tenant", "active_users");
        };
    }
}
