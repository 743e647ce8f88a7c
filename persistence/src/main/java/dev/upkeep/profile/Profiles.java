package dev.upkeep.profile;

import dev.upkeep.alerts.UserAlerts;
import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.contributions.Period;
import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import dev.upkeep.lifetimevalue.LifetimeValue;
import dev.upkeep.lifetimevalue.RankingNotReadyException;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.Users;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads each part of a user's profile on its own. */
public final class Profiles {
    /** The most invoices, and the most alerts, that a profile lists. */
    public static final int MOST_LISTED = UserAlerts.MOST_LISTED;

    private final MappedDatabase mapped;
    private final Users users;
    private final LifetimeValue lifetimeValue;
    private final ContributionCalendar calendar;
    private final UserAlerts alerts;

    public Profiles(
            MappedDatabase mapped,
            Users users,
            LifetimeValue lifetimeValue,
            ContributionCalendar calendar,
            UserAlerts alerts) {
        this.mapped = mapped;
        this.users = users;
        this.lifetimeValue = lifetimeValue;
        this.calendar = calendar;
        this.alerts = alerts;
    }

    /** Empty when the user has been deleted. */
    public Optional<Profile> find(UserId user) {
        return users.identity(user)
                .map(identity -> new Profile(
                        identity, Set.copyOf(mapped.sources().tables().keySet())));
    }

    public Spend spend(UserId user, int limit) {
        List<Invoice> invoices = lifetimeValue.invoices().newest(user, limit);
        try {
            return new Spend(true, lifetimeValue.ranking().standings(user), invoices);
        } catch (RankingNotReadyException notBuilt) {
            return new Spend(false, List.of(), invoices);
        }
    }

    /** The last twelve months. */
    public Activity activity(UserId user) {
        return calendar.activity(user, Period.twelveMonthsTo(calendar.today()));
    }

    public Inbox inbox(UserId user, int limit) {
        return new Inbox(alerts.unviewed(user), alerts.newest(user, limit));
    }
}
