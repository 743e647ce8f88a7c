package dev.upkeep.app.ui.users;

import dev.upkeep.alerts.UserAlerts;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Notifier;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.contributions.Activity;
import dev.upkeep.mapping.Section;
import dev.upkeep.profile.Inbox;
import dev.upkeep.profile.Profile;
import dev.upkeep.profile.Profiles;
import dev.upkeep.profile.Spend;
import dev.upkeep.schema.UserId;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** One user's page. Each part is read only if its table is mapped. */
final class UserViewModel {
    private static final Messages TEXT = Messages.of("users");

    final Read<Optional<Profile>> profile;
    final Read<Spend> spend;
    final Read<Activity> activity;
    final Read<Inbox> inbox;

    private final Background background;
    private final Profiles profiles;
    private final UserAlerts alerts;
    private final Notifier notifier;
    private @Nullable UserId shown;

    UserViewModel(Background background, Profiles profiles, UserAlerts alerts, Notifier notifier) {
        this.background = background;
        this.profiles = profiles;
        this.alerts = alerts;
        this.notifier = notifier;
        profile = background.read();
        spend = background.read();
        activity = background.read();
        inbox = background.read();
    }

    /** Nothing of the user before stays in view while this one loads. */
    void show(UserId user) {
        if (!user.equals(shown)) {
            Stream.of(profile, spend, activity, inbox).forEach(Read::clear);
        }
        shown = user;
        profile.load(() -> profiles.find(user), found -> found.ifPresent(parts -> loadParts(user, parts)));
    }

    UserId user() {
        return Objects.requireNonNull(shown);
    }

    ObservableValue<Boolean> has(Section section) {
        return profile.value()
                .map(found -> found.filter(parts -> parts.has(section)).isPresent())
                .orElse(false);
    }

    void markViewed(String alert) {
        UserId user = user();
        background.run(() -> alerts.markViewed(user, alert), () -> changed(user));
    }

    void markAllViewed(UserId user) {
        background.call(() -> alerts.markAllViewed(user), marked -> {
            notifier.show(Tone.SUCCESS, TEXT.get("alerts.marked", marked));
            changed(user);
        });
    }

    void recount() {
        UserId user = user();
        background.run(() -> alerts.recount(user), () -> {
            notifier.show(Tone.SUCCESS, TEXT.get("alerts.recounted"));
            changed(user);
        });
    }

    private void loadParts(UserId user, Profile parts) {
        if (parts.has(Section.INVOICES)) {
            spend.load(() -> profiles.spend(user, Profiles.MOST_LISTED));
        }
        if (parts.has(Section.EVENTS)) {
            activity.load(() -> profiles.activity(user));
        }
        if (parts.has(Section.ALERTS)) {
            inbox.load(() -> profiles.inbox(user, Profiles.MOST_LISTED));
        }
    }

    private void changed(UserId user) {
        if (user.equals(shown)) {
            inbox.reload();
        }
    }
}
