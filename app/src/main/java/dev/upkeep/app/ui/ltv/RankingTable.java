package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PagedTable;
import dev.upkeep.lifetimevalue.RankedCustomer;
import dev.upkeep.lifetimevalue.RankingSort;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;

/** The columns of the ranking. */
final class RankingTable {
    private RankingTable() {}

    static void bind(TableView<RankedCustomer> table, LifetimeValueViewModel model, Console console) {
        Consumer<RankedCustomer> open = customer -> CustomerSpendView.open(console, customer);
        TableColumn<RankedCustomer, RankedCustomer> rank = Columns.number(TEXT.get("rank"), 70, RankedCustomer::rank);
        TableColumn<RankedCustomer, RankedCustomer> name = Columns.user(
                TEXT.get("customer"), 250, RankedCustomer::user, RankedCustomer::name, console.navigation()::openUser);
        TableColumn<RankedCustomer, RankedCustomer> total =
                Columns.figure(TEXT.get("total"), 140, row -> Formats.money(row.total(), row.currency()));
        TableColumn<RankedCustomer, RankedCustomer> invoices =
                Columns.number(TEXT.get("invoices"), 100, RankedCustomer::invoices);
        TableColumn<RankedCustomer, RankedCustomer> average = Columns.figure(
                TEXT.get("average"),
                110,
                row -> row.invoices() == 0 ? Formats.NONE : Formats.money(row.roundedAverage(), row.currency()));
        TableColumn<RankedCustomer, RankedCustomer> last =
                Columns.time(TEXT.get("last"), 130, row -> Optional.ofNullable(row.lastInvoice()));
        TableColumn<RankedCustomer, RankedCustomer> details =
                Columns.node("", 80, () -> Nodes.link(TEXT.get("details"), () -> {}), (link, row) -> {
                    link.setFocusTraversable(false);
                    link.setOnAction(event -> open.accept(row));
                });
        table.getColumns().setAll(List.of(rank, name, total, invoices, average, last, details));
        PagedTable.bind(table, model.rows);
        total.setSortType(TableColumn.SortType.DESCENDING);
        Columns.<RankedCustomer, Consumer<Boolean>>sortBy(
                table,
                Map.of(
                        rank,
                        ascending -> model.sortBy(RankingSort.TOTAL, !ascending),
                        name,
                        ascending -> model.sortBy(RankingSort.NAME, ascending),
                        total,
                        ascending -> model.sortBy(RankingSort.TOTAL, ascending),
                        invoices,
                        ascending -> model.sortBy(RankingSort.INVOICES, ascending),
                        average,
                        ascending -> model.sortBy(RankingSort.AVERAGE, ascending),
                        last,
                        ascending -> model.sortBy(RankingSort.LAST_INVOICE, ascending)),
                total,
                Consumer::accept);
        Columns.onOpen(table, open);
    }
}
