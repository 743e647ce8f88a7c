package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.TableView;

/** The columns of a customer's invoices, wherever they are listed. */
public final class InvoiceColumns {
    private InvoiceColumns() {}

    public static void fill(TableView<Invoice> table) {
        table.getColumns()
                .setAll(List.of(
                        Columns.text(
                                TEXT.get("invoice.id"), 100, invoice -> Objects.toString(invoice.id(), Formats.NONE)),
                        Columns.text(
                                TEXT.get("invoice.date"),
                                116,
                                invoice -> invoice.day() == null ? Formats.NONE : Formats.day(invoice.day())),
                        Columns.node(TEXT.get("invoice.status"), 110, Badge::new, InvoiceColumns::status),
                        Columns.figure(
                                TEXT.get("invoice.amount"),
                                100,
                                invoice -> invoice.amount() == null
                                        ? Formats.NONE
                                        : Formats.money(invoice.amount(), invoice.currency()))));
        Columns.fit(table);
    }

    private static void status(Badge badge, Invoice invoice) {
        String counted = invoice.counted() ? TEXT.get("invoice.counted") : TEXT.get("invoice.uncounted");
        badge.show(
                invoice.counted() ? Tone.SUCCESS : Tone.NEUTRAL, Objects.requireNonNullElse(invoice.status(), counted));
        Nodes.explain(badge, () -> counted);
    }
}
