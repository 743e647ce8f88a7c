package dev.upkeep.app.ui.calendar;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.contributions.CalendarCheck;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.jobs.Jobs;

/** The comparison of the calendar with the remaining events, and its repair. */
final class CheckViewModel {
    final Read<CalendarCheck.Findings> findings;

    private final CalendarCheck check;
    private final RunModel rollup;
    private final Jobs jobs;

    CheckViewModel(Background background, CalendarCheck check, RunModel rollup, Jobs jobs) {
        this.check = check;
        this.rollup = rollup;
        this.jobs = jobs;
        findings = background.read();
        rollup.onRest(
                ended -> findings.current().filter(found -> !found.isClean()).ifPresent(found -> verify()));
    }

    void verify() {
        findings.clear();
        findings.load(() -> check.verify(cells -> {}));
    }

    void repair() {
        rollup.start(() -> {
            check.requestRepair();
            return jobs.start(ContributionCalendar.ROLLUP);
        });
    }
}
