package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.AlertAges;
import dev.upkeep.alerts.AlertBacklog;
import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.AlertSettings;
import dev.upkeep.alerts.Alerts;
import dev.upkeep.alerts.RecountAlerts;
import dev.upkeep.alerts.Retention;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.jobs.Jobs;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The stored settings, the retention as it is being edited, and the prune. */
final class AlertsViewModel {
    /** What the retention page draws. */
    record Picture(AlertSettings settings, AlertAges ages) {}

    final Read<Picture> picture;
    final Read<AlertBacklog> backlog;
    final RunModel prune;
    final RunModel recount;
    final ObjectProperty<Integer> viewedDays = new SimpleObjectProperty<>(0);
    final ObjectProperty<Integer> unviewedDays = new SimpleObjectProperty<>(0);
    final ObjectProperty<Retention> stored = new SimpleObjectProperty<>(new Retention(0, 0));
    final ObservableValue<Retention> edited = Bindings.createObjectBinding(
            () -> new Retention(viewedDays.get(), unviewedDays.get()), viewedDays, unviewedDays);
    final BooleanProperty counting = new SimpleBooleanProperty();

    private final Background background;
    private final Alerts alerts;

    AlertsViewModel(Background background, Alerts alerts, Jobs jobs) {
        this.background = background;
        this.alerts = alerts;
        picture = background.poll(
                Duration.ofMinutes(1), () -> new Picture(alerts.pruning().settings(), alerts.ages()));
        backlog = background.poll(Duration.ofSeconds(10), alerts::backlog);
        prune = new RunModel(background, jobs, Alerts.prune());
        recount = new RunModel(background, jobs, jobs.named(RecountAlerts.NAME));
        picture.onValue(seen -> adopt(seen.settings().retention()));
        prune.onRest(run -> reload());
        recount.onRest(run -> backlog.reload());
    }

    AlertSettings settings() {
        return picture.current().orElseThrow().settings();
    }

    void revert() {
        viewedDays.set(stored.get().viewedDays());
        unviewedDays.set(stored.get().unviewedDays());
    }

    void saveRetention() {
        Retention retention = edited.getValue();
        save(settings -> settings.with(retention));
    }

    void save(UnaryOperator<AlertSettings> change) {
        background.run(() -> alerts.pruning().save(change.apply(alerts.pruning().settings())), this::reload);
    }

    /** Makes a dry run with the edited retention. */
    void preview(Consumer<AlertPruning.Preview> then) {
        Retention retention = edited.getValue();
        background.callWhile(
                counting,
                () -> alerts.pruning().preview(alerts.pruning().settings().with(retention)),
                then);
    }

    void start(AlertPruning.Preview preview) {
        prune.start(() -> alerts.pruning().start(preview));
    }

    void recountEveryone() {
        recount.start(() -> alerts.totals().repair());
    }

    void reload() {
        picture.reload();
        backlog.reload();
    }

    /** Follows a change made elsewhere, but never overwrites an edit. */
    private void adopt(Retention retention) {
        boolean untouched = edited.getValue().equals(stored.get());
        stored.set(retention);
        if (untouched) {
            revert();
        }
    }
}
