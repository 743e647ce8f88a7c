package dev.upkeep.app.ui.ltv;

import static dev.upkeep.app.ui.ltv.Words.TEXT;

import dev.upkeep.app.ui.kit.Charts;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.lifetimevalue.CustomerInvoices;
import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import dev.upkeep.lifetimevalue.CustomerInvoices.SpendByDay;
import dev.upkeep.lifetimevalue.RankedCustomer;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.chart.AreaChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;

/** One customer's cumulative spend and newest invoices, in a dialog. */
final class CustomerSpendView {
    private static final int INVOICES = 1000;
    private static final int MOST_STEPS = 400;
    private static final int TICKS = 4;

    private final Parent root;

    @FXML
    private Label standing;

    @FXML
    private StatePane chartState;

    @FXML
    private AreaChart<Number, Number> chart;

    @FXML
    private NumberAxis days;

    @FXML
    private Label listed;

    @FXML
    private StatePane tableState;

    @FXML
    private TableView<Invoice> table;

    private CustomerSpendView(Console console, RankedCustomer customer) {
        root = Layouts.load(this, "ltv", "customer");
        CustomerInvoices feature = console.upkeep().lifetimeValue().invoices();
        standing.setText(TEXT.get(
                "customer.standing",
                Formats.number(customer.rank()),
                Formats.money(customer.total(), customer.currency())));

        Charts.ticks(days, day -> Formats.day(LocalDate.ofEpochDay(Math.round(day))));
        Charts.plain(chart);
        Read<List<SpendByDay>> spend = console.background().read();
        chartState.follow(spend, List::isEmpty);
        spend.load(() -> feature.cumulativeSpend(customer.user(), customer.currency()), this::draw);

        InvoiceColumns.fill(table);
        Read<List<Invoice>> invoices = console.background().read();
        tableState.follow(invoices, List::isEmpty);
        invoices.load(() -> feature.newest(customer.user(), INVOICES), found -> {
            table.getItems().setAll(found);
            if (found.size() == INVOICES) {
                listed.setText(TEXT.get("customer.newest", Formats.number(INVOICES)));
            }
        });
    }

    static void open(Console console, RankedCustomer customer) {
        console.dialogs()
                .show(Formats.name(customer.user(), customer.name()), new CustomerSpendView(console, customer).root);
    }

    /** A staircase: spend stays level between invoices. */
    private void draw(List<SpendByDay> spend) {
        if (spend.isEmpty()) {
            return;
        }
        XYChart.Series<Number, Number> series = new XYChart.Series<>();
        int stride = 1 + spend.size() / MOST_STEPS;
        BigDecimal level = BigDecimal.ZERO;
        for (int i = (spend.size() - 1) % stride; i < spend.size(); i += stride) {
            long day = spend.get(i).day().toEpochDay();
            series.getData().add(new XYChart.Data<>(day - 0.001, level));
            level = spend.get(i).cumulative();
            series.getData().add(new XYChart.Data<>(day, level));
        }
        long first = spend.get(0).day().toEpochDay() - 1;
        long tick = 1 + (spend.get(spend.size() - 1).day().toEpochDay() - first) * 21 / 20 / TICKS;
        series.getData().add(new XYChart.Data<>(first + tick * TICKS, level));
        days.setLowerBound((double) first);
        days.setUpperBound((double) (first + tick * TICKS));
        days.setTickUnit((double) tick);
        chart.getData().setAll(List.of(series));
    }
}
