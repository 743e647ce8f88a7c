package dev.upkeep.app.ui.alerts;

import dev.upkeep.alerts.AlertAges;
import dev.upkeep.alerts.AlertBacklog;
import dev.upkeep.alerts.Retention;
import dev.upkeep.app.ui.kit.Badge;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.FigureCard;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import java.math.BigDecimal;
import java.math.MathContext;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Before a prune: the figures, and the two retentions drawn on the ages of alerts. */
final class RetentionView {
    private static final Messages TEXT = Messages.of("alerts");
    private static final int SUGGESTED_VIEWED_DAYS = 30;
    private static final int SUGGESTED_UNVIEWED_DAYS = 90;

    private final Parent root;
    private final AlertsViewModel model;
    private final boolean editable;
    private final AgePanel viewed;
    private final AgePanel unviewed;

    @FXML
    private StatePane state;

    @FXML
    private Callout empty;

    @FXML
    private FigureCard all;

    @FXML
    private FigureCard expired;

    @FXML
    private FigureCard kept;

    @FXML
    private FigureCard pending;

    @FXML
    private VBox panels;

    @FXML
    private Badge status;

    @FXML
    private Button revert;

    @FXML
    private Button save;

    @FXML
    private Button recount;

    @FXML
    private Button limits;

    RetentionView(Console console, AlertsViewModel model) {
        this.model = model;
        editable = console.isAdmin();
        root = Layouts.load(this, "alerts", "retention");
        viewed = new AgePanel(
                new AgePanel.Words("viewed", TEXT.get("viewed"), TEXT.get("viewed.unit"), TEXT.get("viewed.axis")),
                model.viewedDays,
                SUGGESTED_VIEWED_DAYS,
                editable);
        unviewed = new AgePanel(
                new AgePanel.Words(
                        "unviewed", TEXT.get("unviewed"), TEXT.get("unviewed.unit"), TEXT.get("unviewed.axis")),
                model.unviewedDays,
                SUGGESTED_UNVIEWED_DAYS,
                editable);
        panels.getChildren().addAll(viewed.root(), unviewed.root());
        state.follow(model.picture);
        model.picture.onValue(picture -> show());
        model.edited.subscribe(retention -> show());
        model.backlog.onValue(this::showPending);
        bindActions(console);
    }

    /** A figure from a sample keeps three digits, and says that it is rough. */
    static String figure(long count, boolean sampled) {
        return sampled && count > 0
                ? "≈ " + Formats.number(new BigDecimal(count, new MathContext(3)).longValue())
                : Formats.number(count);
    }

    Node root() {
        return root;
    }

    private void bindActions(Console console) {
        var changed = Bindings.createBooleanBinding(
                () -> !model.edited.getValue().equals(model.stored.get()), model.edited, model.stored);
        Nodes.showWhile(revert, changed);
        Nodes.showWhile(save, changed);
        Nodes.show(recount, console.isAdmin());
        Nodes.show(limits, console.isAdmin());
        revert.setOnAction(event -> model.revert());
        save.setOnAction(event -> console.dialogs()
                .confirm(
                        TEXT.get("save.title"),
                        TEXT.get("save.detail", model.edited.getValue().describe()),
                        TEXT.get("save"),
                        model::saveRetention));
        limits.setOnAction(event -> new LimitsForm(model.settings()).ask(console.dialogs(), model));
        recount.disableProperty().bind(model.recount.live().or(model.prune.live()));
        recount.setOnAction(event -> console.dialogs()
                .confirm(
                        TEXT.get("recount.title"),
                        TEXT.get("recount.detail"),
                        TEXT.get("recount"),
                        model::recountEveryone));
    }

    private void show() {
        model.picture.current().ifPresent(picture -> show(picture.ages(), model.edited.getValue()));
        showStatus(model.edited.getValue());
    }

    private void show(AlertAges ages, Retention retention) {
        empty.show(Tone.INFO, ages.days().isEmpty() ? TEXT.get("empty") : "");
        int span = AgeBins.span(ages, retention);
        boolean rough = ages.sampled();
        viewed.show(AgeBins.of(ages, AlertAges.Day::viewed, span), ages.viewed(), ages.expiredViewed(retention), rough);
        unviewed.show(
                AgeBins.of(ages, AlertAges.Day::unviewed, span),
                ages.unviewed(),
                ages.expiredUnviewed(retention),
                rough);
        long total = ages.viewed() + ages.unviewed();
        long going = ages.expiredViewed(retention) + ages.expiredUnviewed(retention);
        all.setValue(figure(total, rough));
        all.setNote(TEXT.get("card.unviewed", figure(ages.unviewed(), rough)));
        expired.setValue(figure(going, rough));
        expired.setNote(TEXT.get("card.share", Formats.percent(total == 0 ? 0 : (double) going / total)));
        kept.setValue(figure(total - going, rough));
        kept.setNote(TEXT.get("card.unviewed", figure(ages.unviewed() - ages.expiredUnviewed(retention), rough)));
    }

    private void showStatus(Retention retention) {
        if (!retention.equals(model.stored.get())) {
            status.show(Tone.WARNING, TEXT.get("status.edited"));
        } else if (retention.keepsAll()) {
            status.show(Tone.NEUTRAL, TEXT.get(editable ? "status.unset" : "status.none"));
        } else {
            status.show(Tone.SUCCESS, TEXT.get("status.saved"));
        }
    }

    private void showPending(AlertBacklog backlog) {
        boolean everyone = backlog.recountDue() && backlog.pendingUsers() == 0;
        pending.setValue(everyone ? TEXT.get("card.everyone") : Formats.number(backlog.pendingUsers()));
        pending.setNote(backlog.recountDue() ? TEXT.get("card.recount_due") : TEXT.get("card.recount_idle"));
    }
}
