package dev.upkeep.app.ui.database;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.doctor.Checkup;
import dev.upkeep.doctor.Doctor;
import dev.upkeep.doctor.MissingIndex;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Doctor's findings, and building the indexes that it misses. */
final class HealthViewModel {
    final Read<Checkup> checkup;
    final BooleanProperty building = new SimpleBooleanProperty();

    private final Background background;
    private final Doctor doctor;

    HealthViewModel(Background background, Doctor doctor) {
        this.background = background;
        this.doctor = doctor;
        checkup = background.poll(Duration.ofMinutes(1), doctor::examine);
    }

    void build(List<MissingIndex> indexes, Consumer<String> failed) {
        building.set(true);
        background.call(
                () -> {
                    indexes.forEach(doctor::build);
                    return indexes;
                },
                built -> finish(),
                reason -> {
                    finish();
                    failed.accept(reason);
                });
    }

    private void finish() {
        building.set(false);
        checkup.reload();
    }
}
