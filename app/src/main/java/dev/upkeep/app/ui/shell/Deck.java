package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.schema.UserId;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The screens of one database: built once, shown one at a time, and kept as the user left them. */
final class Deck implements Navigation {
    private final StackPane root = new StackPane();
    private final Trail trail = new Trail();
    private final Map<Destination, Card> cards = new EnumMap<>(Destination.class);
    private final ReadOnlyObjectWrapper<Destination> current = new ReadOnlyObjectWrapper<>();
    private final Screens screens;
    private final Function<Navigation, Console> consoles;

    /** A built screen, with the control that had the keyboard when it was last in view. */
    private static final class Card {
        private final Screen screen;
        private final Background background;
        private @Nullable Node focus;

        Card(Screen screen, Background background) {
            this.screen = screen;
            this.background = background;
        }
    }

    Deck(Screens screens, Function<Navigation, Console> consoles) {
        this.screens = screens;
        this.consoles = consoles;
        root.setMinSize(0, 0);
    }

    Node root() {
        return root;
    }

    ReadOnlyObjectProperty<Destination> current() {
        return current.getReadOnlyProperty();
    }

    BooleanBinding atStart() {
        return trail.atStart();
    }

    @Override
    public void open(Destination destination) {
        go(new Trail.Place(destination, Optional.empty()));
    }

    @Override
    public void open(Destination destination, UserId user) {
        go(new Trail.Place(destination, Optional.of(user)));
    }

    @Override
    public void openRun(long id) {
        open(Destination.JOBS);
        card(Destination.JOBS).screen.showRun(id);
    }

    @Override
    public void back() {
        trail.back().map(this::show).map(card -> card.focus).ifPresent(Node::requestFocus);
    }

    void search() {
        open(Destination.USERS);
        card(Destination.USERS).screen.focusSearch();
    }

    /** What a first opening would otherwise wait for, in short steps. None starts a screen's polling. */
    List<Runnable> preparations() {
        return Stream.of(Destination.values())
                .flatMap(destination -> Stream.<Runnable>of(
                        () -> card(destination),
                        () -> layOut(destination),
                        () -> card(destination).screen.prepare()))
                .toList();
    }

    /** Hides the screen in view, which stops its polling. */
    void leave() {
        Card card = cards.get(current.get());
        if (card != null) {
            Node focus = root.getScene() == null ? null : root.getScene().getFocusOwner();
            card.focus = root.isFocusWithin() ? focus : card.focus;
            card.background.setActive(false);

            Nodes.show(card.screen.root(), false);
        }
    }

    private void go(Trail.Place place) {
        if (place.destination() != current.get() || place.user().isPresent()) {
            show(place);
            trail.go(place);
        }
    }

    private Card show(Trail.Place place) {
        Card card = card(place.destination());
        layOut(place.destination());
        leave();
        current.set(place.destination());
        Nodes.show(card.screen.root(), true);
        place.user().ifPresent(card.screen::showUser);
        card.background.setActive(true);
        card.screen.shown();
        return card;
    }

    /** Hidden screens stay in the scene, which keeps their scroll positions and spares styling them again. */
    private void layOut(Destination destination) {
        Node screen = card(destination).screen.root();
        if (screen.getParent() == null) {
            root.getChildren().add(screen);
            screen.resize(root.getWidth(), root.getHeight());
        }
    }

    private Card card(Destination destination) {
        return cards.computeIfAbsent(destination, ignored -> {
            Console console = consoles.apply(this);
            Screen screen = screens.build(destination, console);
            Nodes.show(screen.root(), false);
            return new Card(screen, console.background());
        });
    }
}
