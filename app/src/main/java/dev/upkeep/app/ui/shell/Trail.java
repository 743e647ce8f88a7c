package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.schema.UserId;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The places the user has been, so that Back can return to them. */
final class Trail {
    private static final int LONGEST = 100;

    private final ObservableList<Place> places = FXCollections.observableArrayList();

    record Place(Destination destination, Optional<UserId> user) {}

    void go(Place place) {
        if (!here().equals(Optional.of(place))) {
            places.add(place);
        }
        if (places.size() > LONGEST) {
            places.remove(0);
        }
    }

    /** Steps back, and gives the place to show if there was one to go back to. */
    Optional<Place> back() {
        if (places.size() < 2) {
            return Optional.empty();
        }
        places.remove(places.size() - 1);
        return here();
    }

    BooleanBinding atStart() {
        return Bindings.size(places).lessThan(2);
    }

    private Optional<Place> here() {
        return places.isEmpty() ? Optional.empty() : Optional.of(places.get(places.size() - 1));
    }
}
