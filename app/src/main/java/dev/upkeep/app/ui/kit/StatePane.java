package dev.upkeep.app.ui.kit;

import java.util.List;
import java.util.function.Predicate;
import javafx.beans.DefaultProperty;
import javafx.scene.Node;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** Shows its content, or in its place that a read is loading, came back empty or failed. */
@DefaultProperty("content")
public final class StatePane extends StackPane {
    private final StackPane holder = new StackPane();
    private final StackPane failure = new StackPane();
    private final ProgressIndicator spinner = Nodes.styled(new ProgressIndicator(), "spinner-small");
    private Runnable retryIfFailed = () -> {};
    private Ikon emptyIcon = Feather.INBOX;
    private String emptyTitle = Messages.KIT.get("state.empty");
    private String emptyDetail = "";

    public StatePane() {
        getStyleClass().add("state-pane");
        spinner.setAccessibleText(Messages.KIT.get("state.loading"));
        getChildren().addAll(holder, failure, spinner);
        reveal(spinner);
    }

    /** Does what Try again does, for every pane within the node that shows a failure. */
    public static void retryWithin(Node node) {
        node.lookupAll(".state-pane").forEach(pane -> ((StatePane) pane).retryIfFailed.run());
    }

    /** Follows a read that is never empty. */
    public <T> void follow(Read<T> read) {
        follow(read, value -> false);
    }

    /** Follows a read. Earlier content stays in view while newer content loads, so that nothing flickers. */
    public <T> void follow(Read<T> read, Predicate<T> isEmpty) {
        Placeholder empty = new Placeholder(emptyIcon, emptyTitle, emptyDetail);
        getChildren().add(empty);
        read.error()
                .subscribe(reason -> failure.getChildren()
                        .setAll(reason.isEmpty() ? List.of() : List.of(Placeholder.failure(reason, read::reload))));
        retryIfFailed = () -> {
            if (!read.error().get().isEmpty()) {
                read.reload();
            }
        };
        Runnable update = () -> {
            if (!read.error().get().isEmpty()) {
                reveal(failure);
            } else if (read.current().filter(isEmpty.negate()).isPresent()) {
                reveal(holder);
            } else {
                reveal(read.loading().get() ? spinner : empty);
            }
        };
        read.error().subscribe((before, now) -> update.run());
        read.loading().subscribe((before, now) -> update.run());
        read.value().subscribe(now -> update.run());
    }

    /** Follows the rows of a paged table. */
    public <T> void follow(PagedRows<T> rows) {
        follow(rows.opening(), List::isEmpty);
    }

    public @Nullable Node getContent() {
        return holder.getChildren().isEmpty() ? null : holder.getChildren().get(0);
    }

    public void setContent(Node content) {
        holder.getChildren().setAll(content);
    }

    public void setEmptyIcon(Ikon icon) {
        emptyIcon = icon;
    }

    public String getEmptyTitle() {
        return emptyTitle;
    }

    public void setEmptyTitle(String text) {
        emptyTitle = text;
    }

    public String getEmptyDetail() {
        return emptyDetail;
    }

    public void setEmptyDetail(String text) {
        emptyDetail = text;
    }

    /** The content keeps its room while it is hidden, so that nothing moves when it comes. */
    private void reveal(Node layer) {
        for (Node child : getChildren()) {
            child.setVisible(child.equals(layer));
            child.setManaged(child.equals(layer) || child.equals(holder));
        }
    }
}
