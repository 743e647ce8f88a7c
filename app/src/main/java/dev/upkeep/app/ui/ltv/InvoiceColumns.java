package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.TableView;

/** The columns of a customer's invoices, wherever they are listed. */
public final class InvoiceColumns {
    private InvoiceColumns() {}

    public static void fill(TableView<Invoice> table) {
        table.getColumns()
                .setAll(List.of(
                        Columns.text(
                                TEXT.get("invoice.id"), 140, invoice -> Objects.toString(invoice.id(), Formats.NONE)),
                        Columns.text(TEXT.get("invoice.date"), 130, invoice -> invoice.day() == null ? Formats.NONE : Formats.day(invoice.day())),
                        Columns.text(TEXT.get("invoice.status"), 180, InvoiceColumns::status),
                        Columns.figure(
                                TEXT.get("invoice.amount"),
                                120,
                                invoice -> invoice.amount() == null
                                        ? Formats.NONE
                                        : Formats.money(invoice.amount(), invoice.currency()))));
        Columns.fit(table);
    }

    private static String status(Invoice invoice) {
        String status = Objects.toString(invoice.status(), Formats.NONE);
        return invoice.counted() ? status : TEXT.get("invoice.uncounted", status);
    }
}
