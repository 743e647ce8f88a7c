package dev.upkeep.app.ui.kit;

import java.util.Optional;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;

/** Connects a {@link TableView} to {@link PagedRows}: it scrolls on in both directions and never sorts in Java. */
public final class PagedTable<T> implements PagedRows.Listener {
    private static final int MARGIN = 30;

    private final TableView<T> table;
    private final PagedRows<T> rows;
    private int firstInView;
    private boolean keepingPlace;

    private PagedTable(TableView<T> table, PagedRows<T> rows) {
        this.table = table;
        this.rows = rows;
    }

    /** Shows the rows in the table. Columns are not sortable unless {@link Columns#sortBy} makes them so. */
    public static <T> void bind(TableView<T> table, PagedRows<T> rows) {
        PagedTable<T> paged = new PagedTable<>(table, rows);
        Columns.fit(table);
        table.setSortPolicy(ignored -> true);
        table.setItems(rows.rows());
        rows.setListener(paged);
        table.skinProperty()
                .subscribe(skin -> paged.flow()
                        .ifPresent(flow -> flow.positionProperty().subscribe((before, now) -> paged.scrolled())));
    }

    @Override
    public void opened(boolean atRow) {
        firstInView = 0;
        table.scrollTo(0);
        if (atRow) {
            table.getSelectionModel().select(0);
            rows.loadBefore();
        }
    }

    @Override
    public void shifted(int by) {
        flow().ifPresent(flow -> {
            keepingPlace = true;
            firstInView = Math.max(0, firstInView + by);
            table.layout();
            flow.scrollToTop(firstInView);
            table.layout();
            keepingPlace = false;
        });
    }

    /** Cells take their new places only in the next layout, so the fixed row height gives the place sooner. */
    private void scrolled() {
        if (keepingPlace) {
            return;
        }
        flow().ifPresent(flow -> {
            int size = rows.rows().size();
            double inView = flow.getHeight() / Columns.ROW_HEIGHT;
            firstInView = (int) Math.round(flow.getPosition() * Math.max(0, size - inView));
            if (firstInView + inView > size - MARGIN) {
                rows.loadAfter();
            } else if (firstInView < MARGIN) {
                rows.loadBefore();
            }
        });
    }

    private Optional<VirtualFlow<?>> flow() {
        return table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }
}
