package dev.upkeep.app.ui.users;

import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.contributions.Activity;
import dev.upkeep.mapping.Section;
import dev.upkeep.profile.Inbox;
import dev.upkeep.profile.Spend;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;

/** The cards at the top of a user's page: one for each currency, one for activity and one for alerts. */
final class Figures {
    private static final Messages TEXT = Messages.of("users");
    private static final int MOST_IN_A_ROW = 4;

    private final GridPane grid;
    private final UserViewModel model;

    private Figures(GridPane grid, UserViewModel model) {
        this.grid = grid;
        this.model = model;
    }

    static void bind(GridPane grid, UserViewModel model) {
        Figures figures = new Figures(grid, model);
        Stream.of(model.profile, model.spend, model.activity, model.inbox)
                .forEach(read -> read.value().subscribe(value -> figures.show()));
    }

    /** A card holds its place while its part loads, so that the page does not jump. */
    private void show() {
        List<FigureCard> cards = new ArrayList<>();
        if (model.has(Section.INVOICES).getValue()) {
            cards.addAll(model.spend
                    .current()
                    .map(Figures::spend)
                    .orElseGet(() -> List.of(new FigureCard(TEXT.get("spend"), Formats.NONE, " "))));
        }
        if (model.has(Section.EVENTS).getValue()) {
            Optional<Activity> year = model.activity.current();
            cards.add(new FigureCard(
                    TEXT.get("contributions"),
                    year.map(Activity::total).map(Formats::number).orElse(Formats.NONE),
                    year.map(days -> TEXT.get("contributions.note", days.activeDays()))
                            .orElse(" ")));
        }
        if (model.has(Section.ALERTS).getValue()) {
            cards.add(new FigureCard(
                    TEXT.get("unviewed"),
                    model.inbox
                            .current()
                            .map(Inbox::unviewed)
                            .map(Formats::number)
                            .orElse(Formats.NONE),
                    TEXT.get("unviewed.note")));
        }
        lay(cards);
    }

    private void lay(List<FigureCard> cards) {
        int columns = cards.size() <= MOST_IN_A_ROW ? cards.size() : MOST_IN_A_ROW - 1;
        grid.getChildren().clear();
        grid.getColumnConstraints().clear();
        for (int column = 0; column < columns; column++) {
            ColumnConstraints share = new ColumnConstraints();
            share.setPercentWidth(100.0 / columns);
            grid.getColumnConstraints().add(share);
        }
        for (int place = 0; place < cards.size(); place++) {
            grid.add(cards.get(place), place % columns, place / columns);
        }
        Nodes.show(grid, !cards.isEmpty());
    }

    private static List<FigureCard> spend(Spend spend) {
        if (spend.standings().isEmpty()) {
            return List.of(new FigureCard(
                    TEXT.get("spend"),
                    Formats.NONE,
                    spend.ranked() ? TEXT.get("spend.unlisted") : TEXT.get("spend.unranked")));
        }
        return spend.standings().stream()
                .map(row -> new FigureCard(
                        TEXT.get("spend.in", row.currency()),
                        Formats.money(row.total(), row.currency()),
                        TEXT.get("spend.note", row.rank(), row.invoices())))
                .toList();
    }
}
