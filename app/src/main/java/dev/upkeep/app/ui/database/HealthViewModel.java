package dev.upkeep.app.ui.database;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.doctor.Checkup;
import dev.upkeep.doctor.Doctor;
import dev.upkeep.doctor.MissingIndex;
import java.time.Duration;
import java.util.List;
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
        // Also after a failure, since the indexes before it were built.
        building.subscribe((before, now) -> {
            if (!now) {
                checkup.reload();
            }
        });
    }

    void build(List<MissingIndex> indexes) {
        background.callWhile(
                building,
                () -> {
                    indexes.forEach(doctor::build);
                    return indexes;
                },
                built -> {});
    }
}
