package dev.upkeep.app.ui.kit;

import dev.upkeep.jobs.Run;
import dev.upkeep.schema.UserId;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Table columns in the window's style. A width is a share: the columns stretch to fill the table. */
public final class Columns {
    static final double ROW_HEIGHT = 36;

    private Columns() {}

    /** Makes any table look like the others. {@link PagedTable#bind} does this itself. */
    public static <T> void fit(TableView<T> table) {
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setFixedCellSize(ROW_HEIGHT);
        table.setPlaceholder(new Label());
    }

    public static <T> TableColumn<T, T> text(String title, double width, Function<T, String> text) {
        return column(title, width, () -> (cell, row) -> cell.setText(oneLine(text.apply(row))));
    }

    /** Right-aligned text, for money, durations and other figures that are already formatted. */
    public static <T> TableColumn<T, T> figure(String title, double width, Function<T, String> text) {
        TableColumn<T, T> column = text(title, width, text);
        column.getStyleClass().add("numeric");
        return column;
    }

    public static <T> TableColumn<T, T> number(String title, double width, ToLongFunction<T> value) {
        return figure(title, width, row -> Formats.number(value.applyAsLong(row)));
    }

    /** As "3 min ago", with the exact time on hover. */
    public static <T> TableColumn<T, T> time(String title, double width, Function<T, Optional<Instant>> time) {
        return node(
                title,
                width,
                TimeLabel::new,
                (label, row) -> label.setTime(time.apply(row).orElse(null)));
    }

    public static <T> TableColumn<T, T> runState(String title, double width, Function<T, Run> run) {
        return node(
                title,
                width,
                Badge::new,
                (badge, row) -> badge.show(run.apply(row).state()));
    }

    /** A user's name as a link to their page. Add {@link #onOpen} for the keyboard. */
    public static <T> TableColumn<T, T> user(
            String title, double width, Function<T, UserId> id, Function<T, String> name, Consumer<UserId> open) {
        return node(title, width, () -> Nodes.link("", () -> {}), (link, row) -> {
            link.setFocusTraversable(false);
            link.setText(Formats.name(id.apply(row), name.apply(row)));
            link.setOnAction(event -> open.accept(id.apply(row)));
        });
    }

    /** A column of nodes: each cell makes one, and fills it anew for each row that it shows. */
    public static <T, N extends Node> TableColumn<T, T> node(
            String title, double width, Supplier<N> make, BiConsumer<N, T> fill) {
        return column(title, width, () -> {
            N node = make.get();
            return (cell, row) -> {
                fill.accept(node, row);
                cell.setGraphic(node);
            };
        });
    }

    /** Calls back when a row is double-clicked, or Enter is pressed on it. */
    public static <T> void onOpen(TableView<T> table, Consumer<T> open) {
        table.setRowFactory(ignored -> {
            TableRow<T> row = new TableRow<>();
            row.setOnMouseClicked(event -> {
                if (event.getClickCount() == 2 && !row.isEmpty()) {
                    open.accept(row.getItem());
                }
            });
            return row;
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            T selected = table.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.ENTER && selected != null) {
                event.consume();
                open.accept(selected);
            }
        });
    }

    /**
     * Lets the user sort a paged table by the given columns, by their headers or by the context menu (Shift+F10). The
     * callback gets the column's key and whether it ascends, and should show the rows anew in that order.
     */
    public static <T, K> void sortBy(
            TableView<T> table, Map<TableColumn<T, T>, K> keys, TableColumn<T, T> first, BiConsumer<K, Boolean> sort) {
        new SqlSorting<>(table, keys, first, sort).install();
    }

    private static <T> TableColumn<T, T> column(
            String title, double width, Supplier<BiConsumer<TableCell<T, T>, T>> painters) {
        TableColumn<T, T> column = new TableColumn<>(title);
        column.setPrefWidth(width);
        column.setMinWidth(Math.min(width, 56));
        column.setSortable(false);
        column.setReorderable(false);
        // A scroll bar that appears narrows the columns in mid-layout, which their headers would miss.
        column.widthProperty()
                .subscribe((before, now) -> Platform.runLater(() -> {
                    if (column.getStyleableNode() instanceof Parent header) {
                        header.requestLayout();
                    }
                }));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(ignored -> new RowCell<>(painters.get()));
        return column;
    }

    private static String oneLine(@Nullable String text) {
        return text == null ? "" : text.replace('\n', ' ');
    }

    private static final class RowCell<T> extends TableCell<T, T> {
        private final BiConsumer<TableCell<T, T>, T> painter;

        RowCell(BiConsumer<TableCell<T, T>, T> painter) {
            this.painter = painter;
        }

        @Override
        protected void updateItem(@Nullable T row, boolean empty) {
            super.updateItem(row, empty);
            if (empty || row == null) {
                setText(null);
                setGraphic(null);
            } else {
                painter.accept(this, row);
            }
        }
    }
}
