package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.app.ui.testing.TestWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PagedTableTest {
    private static final int SIZE = 1_234;
    private static final Pages<Integer> FORWARDS = (row, limit) -> IntStream.range(row == null ? 0 : row + 1, SIZE)
            .limit(limit)
            .boxed()
            .toList();
    private static final Pages<Integer> BOTH_WAYS = new Pages<>() {
        @Override
        public List<Integer> after(Integer row, int limit) {
            return FORWARDS.after(row, limit);
        }

        @Override
        public List<Integer> before(Integer row, int limit) {
            return IntStream.range(Math.max(0, row - limit), row).boxed().toList();
        }
    };

    @RegisterExtension
    final TestWindow window = new TestWindow();

    private final SteppedThreads threads = new SteppedThreads();
    private final PagedRows<Integer> rows = new PagedRows<>(threads.background());
    private final List<String> sorts = new ArrayList<>();
    private TableView<Integer> table;

    @BeforeEach
    void showTable() {
        window.showAlone(() -> {
            table = new TableView<>();
            TableColumn<Integer, Integer> number = Columns.number("Number", 100, row -> row);
            TableColumn<Integer, Integer> name = Columns.text("Name", 100, row -> "row_" + row);
            table.getColumns().setAll(List.of(number, name));
            PagedTable.bind(table, rows);
            Columns.sortBy(
                    table, Map.of(number, "number", name, "name"), number, (key, up) -> sorts.add(key + " " + up));
            return table;
        });
    }

    @Test
    void scrollsToTheEndAndBackInABoundedWindowWithoutLosingItsPlace() {
        step(() -> rows.show(FORWARDS));
        for (int top = 50; top < SIZE - 30; top += 25) {
            scrollTo(top);
        }
        assertThat(rows.rows()).endsWith(SIZE - 1);
        for (int top = SIZE - 59; top >= 0; top -= 25) {
            scrollTo(top);
        }
        assertThat(rows.rows()).startsWith(0);
    }

    @Test
    void opensInTheMiddleWithTheRowSelected() {
        step(() -> rows.showFrom(BOTH_WAYS, 250));
        assertThat(table.getSelectionModel().getSelectedItem()).isEqualTo(250);
        assertThat(topRow()).isEqualTo(250);
        for (int top = 225; top >= 0; top -= 25) {
            scrollTo(top);
        }
    }

    @Test
    void headersAskForOneOrderAtATimeAndNeverForNone() {
        step(() -> rows.show(FORWARDS));
        for (String header : List.of("Number", "Number", "Name")) {
            window.click(header);
        }
        assertThat(sorts).containsExactly("number false", "number true", "name true");
        assertThat(rows.rows()).isSorted();
    }

    private void scrollTo(int row) {
        step(() -> table.scrollTo(rows.rows().indexOf(row)));
        assertThat(topRow()).isEqualTo(row);
        int first = rows.rows().get(0);
        assertThat(rows.rows())
                .hasSizeLessThanOrEqualTo(PagedRows.PAGE * PagedRows.MOST_PAGES)
                .isEqualTo(IntStream.range(first, first + rows.rows().size())
                        .boxed()
                        .toList());
    }

    private Object topRow() {
        return window.read(() -> {
            IndexedCell<?> first = ((VirtualFlow<?>) table.lookup(".virtual-flow")).getFirstVisibleCell();
            boolean sliver = first.getLayoutY() < -Columns.ROW_HEIGHT / 2;
            return rows.rows().get(first.getIndex() + (sliver ? 1 : 0));
        });
    }

    private void step(Runnable action) {
        window.interactNoWait(() -> {
            action.run();
            table.layout();
            threads.settle();
            table.layout();
        });
    }
}
