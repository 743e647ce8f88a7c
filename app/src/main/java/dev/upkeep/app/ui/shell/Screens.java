package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.alerts.AlertsView;
import dev.upkeep.app.ui.calendar.CalendarView;
import dev.upkeep.app.ui.database.DatabaseView;
import dev.upkeep.app.ui.jobs.JobsView;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.ltv.LifetimeValueView;
import dev.upkeep.app.ui.overview.OverviewView;
import dev.upkeep.app.ui.users.UserView;
import dev.upkeep.app.ui.users.UsersView;
import dev.upkeep.app.ui.warehouse.WarehouseView;
import dev.upkeep.mapping.Section;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The list of screens: each with the table that it needs, and how to build it. */
final class Screens {
    private final Map<Destination, Entry> entries = new EnumMap<>(Destination.class);
    private final Access access;

    private record Entry(@Nullable Section needs, Function<Console, Screen> build) {}

    Screens(Access access) {
        this.access = access;
        add(Destination.OVERVIEW, Section.USERS, OverviewView::new);
        add(Destination.LIFETIME_VALUE, Section.INVOICES, LifetimeValueView::new);
        add(Destination.CALENDAR, Section.USERS, CalendarView::new);
        add(Destination.ALERTS, Section.ALERTS, AlertsView::new);
        add(Destination.USERS, Section.USERS, UsersView::new);
        add(Destination.USER, Section.USERS, UserView::new);
        add(Destination.WAREHOUSE, Section.USERS, WarehouseView::new);
        add(Destination.JOBS, Section.USERS, JobsView::new);
        add(Destination.DATABASE, null, DatabaseView::new);
    }

    /** Builds the screen, or one that explains what it lacks. */
    Screen build(Destination destination, Console console) {
        Entry entry = Objects.requireNonNull(entries.get(destination), destination.name());
        Section needs = entry.needs();
        if (needs == null
                || access.mapped().contains(needs)
                || (access.isReporter() && destination == Destination.WAREHOUSE)) {
            return entry.build().apply(console);
        }
        if (access.isReporter()) {
            return Unavailable.toReporter(destination, console.navigation());
        }
        return access.isAttached()
                ? Unavailable.unmapped(destination, needs, console.navigation())
                : Unavailable.unattached(destination, console.navigation());
    }

    private void add(Destination destination, @Nullable Section needs, Function<Console, Screen> build) {
        entries.put(destination, new Entry(needs, build));
    }
}
