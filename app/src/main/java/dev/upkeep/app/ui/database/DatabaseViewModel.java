package dev.upkeep.app.ui.database;

import dev.upkeep.Upkeep;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.detach.Detachment;
import dev.upkeep.home.Home;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Whether the database is attached, and detaching it. */
final class DatabaseViewModel {
    /** {@code owner} says whether this role may attach, grant and detach. */
    record Standing(boolean attached, boolean owner) {}

    final Read<Standing> standing;
    final BooleanProperty detaching = new SimpleBooleanProperty();

    private final Background background;
    private final Detachment detachment;
    private final Home home;

    DatabaseViewModel(Background background, Upkeep upkeep, Home home) {
        this.background = background;
        this.home = home;
        detachment = upkeep.detachment();
        standing = background.read();
        standing.load(() ->
                new Standing(upkeep.mapped().find().isPresent(), upkeep.grants().isOwner()));
    }

    void detach(Consumer<Optional<Detachment.SavedHistory>> done) {
        background.callWhile(detaching, () -> detachment.detach(detachment.historyFileIn(home)), done);
    }
}
