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
    private final StackPane cover = new StackPane();
    private final ProgressIndicator spinner = Nodes.styled(new ProgressIndicator(), "spinner-small");
    private Ikon emptyIcon = Feather.INBOX;
    private String emptyTitle = Messages.KIT.get("state.empty");
    private String emptyDetail = "";

    public StatePane() {
        spinner.setAccessibleText(Messages.KIT.get("state.loading"));
        getChildren().addAll(holder, cover);
        cover(spinner);
    }

    /** Follows a read that is never empty. */
    public <T> void follow(Read<T> read) {
        follow(read, value -> false);
    }

    /** Follows a read. Earlier content stays in view while newer content loads, so that nothing flickers. */
    public <T> void follow(Read<T> read, Predicate<T> isEmpty) {
        Runnable update = () -> {
            if (!read.error().get().isEmpty()) {
                cover(Placeholder.failure(read.error().get(), read::reload));
            } else if (read.current().filter(isEmpty.negate()).isPresent()) {
                cover(null);
            } else {
                cover(read.loading().get() ? spinner : new Placeholder(emptyIcon, emptyTitle, emptyDetail));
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

    private void cover(@Nullable Node standIn) {
        cover.getChildren().setAll(standIn == null ? List.of() : List.of(standIn));
        cover.setVisible(standIn != null);
        holder.setVisible(standIn == null);
    }
}
