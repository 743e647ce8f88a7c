package dev.upkeep.app.ui.kit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** Turns a table's sort gestures into one column and one direction, and never leaves it unsorted. */
final class SqlSorting<T, K> {
    private final TableView<T> table;
    private final Map<TableColumn<T, T>, K> keys;
    private final BiConsumer<K, Boolean> sort;
    private TableColumn<T, ?> column;
    private boolean ascending;

    SqlSorting(
            TableView<T> table, Map<TableColumn<T, T>, K> keys, TableColumn<T, T> first, BiConsumer<K, Boolean> sort) {
        this.table = table;
        this.keys = keys;
        this.sort = sort;
        column = first;
        ascending = first.getSortType() == TableColumn.SortType.ASCENDING;
    }

    void install() {
        keys.keySet().forEach(sortable -> sortable.setSortable(true));
        showOrder();
        // One click changes the order and the direction in several steps; only the outcome counts.
        table.setSortPolicy(ignored -> {
            Platform.runLater(this::followHeaders);
            return true;
        });
        ContextMenu menu = new ContextMenu();
        table.getColumns().stream()
                .filter(keys::containsKey)
                .map(this::menuItem)
                .forEach(menu.getItems()::add);
        table.setContextMenu(menu);
    }

    private MenuItem menuItem(TableColumn<T, ?> target) {
        MenuItem item = new MenuItem(Messages.KIT.get("table.sort", target.getText()));
        item.setOnAction(event -> choose(target, target.equals(column) && !ascending));
        return item;
    }

    private void followHeaders() {
        List<TableColumn<T, ?>> order = table.getSortOrder();
        if (order.isEmpty()) {
            choose(column, !ascending);
        } else {
            TableColumn<T, ?> last = order.get(order.size() - 1);
            choose(last, last.getSortType() == TableColumn.SortType.ASCENDING);
        }
    }

    private void choose(TableColumn<T, ?> chosen, boolean upwards) {
        if (!chosen.equals(column) || upwards != ascending) {
            column = chosen;
            ascending = upwards;
            showOrder();
            sort.accept(Objects.requireNonNull(keys.get(column)), ascending);
        }
    }

    private void showOrder() {
        column.setSortType(ascending ? TableColumn.SortType.ASCENDING : TableColumn.SortType.DESCENDING);
        table.getSortOrder().setAll(List.of(column));
    }
}
