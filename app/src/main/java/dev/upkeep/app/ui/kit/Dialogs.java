package dev.upkeep.app.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogEvent;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;

/** Questions to the user, in the window's theme. None of them blocks the caller. */
public final class Dialogs {
    private final Stage owner;

    public Dialogs(Stage owner) {
        this.owner = owner;
    }

    /** Asks before something that can be undone. The action's text is a verb, such as "Run now". */
    public void confirm(String title, String detail, String action, Runnable confirmed) {
        form(title, Nodes.paragraph(detail), action, confirmed);
    }

    /** Asks before something that cannot be undone. Enter alone does not confirm. */
    public void confirmDanger(String title, String detail, String action, Runnable confirmed) {
        confirmDanger(title, Nodes.paragraph(detail), action, confirmed);
    }

    /** As the other {@code confirmDanger}, with content of your own. */
    public void confirmDanger(String title, Node content, String action, Runnable confirmed) {
        Dialog<ButtonType> dialog = ask(title, content, action, Styles.DANGER, confirmed);
        confirmButton(dialog).setDefaultButton(false);
        dialog.show();
        dialog.getDialogPane().lookup("#dialog-cancel").requestFocus();
    }

    /** Shows a form that is always valid. */
    public void form(String title, Node content, String action, Runnable confirmed) {
        ask(title, content, action, Styles.ACCENT, confirmed).show();
    }

    /** Shows a form, whose action is offered only while it is valid. */
    public void form(String title, Node content, String action, ObservableValue<Boolean> valid, Runnable confirmed) {
        Dialog<ButtonType> dialog = ask(title, content, action, Styles.ACCENT, confirmed);
        confirmButton(dialog).disableProperty().bind(valid.map(yes -> !yes));
        dialog.show();
    }

    /** Shows details with a Close button. */
    public void show(String title, Node content) {
        dialog(title, content, Messages.KIT.get("dialog.close")).show();
    }

    private Dialog<ButtonType> ask(String title, Node content, String action, String style, Runnable confirmed) {
        Dialog<ButtonType> dialog = dialog(title, content, Messages.KIT.get("dialog.cancel"));
        ButtonType yes = new ButtonType(action, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().add(yes);
        Button button = (Button) dialog.getDialogPane().lookupButton(yes);
        button.setId("dialog-confirm");
        button.setMnemonicParsing(false);
        button.getStyleClass().add(style);
        ButtonBar.setButtonUniformSize(button, false);
        dialog.setOnHidden(event -> {
            if (yes.equals(dialog.getResult())) {
                confirmed.run();
            }
        });
        return dialog;
    }

    private Dialog<ButtonType> dialog(String title, Node content, String dismissal) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dimOwnerWhile(dialog);
        DialogPane pane = dialog.getDialogPane();
        if (owner.getScene().getRoot().getStyleClass().contains("dark")) {
            pane.getStyleClass().add("dark");
        }
        pane.setContent(Nodes.styled(new VBox(Nodes.paragraph(title, "dialog-title"), content), "dialog-body"));
        ButtonType no = new ButtonType(dismissal, ButtonBar.ButtonData.CANCEL_CLOSE);
        pane.getButtonTypes().add(no);
        pane.lookupButton(no).setId("dialog-cancel");
        pane.setMinHeight(Region.USE_PREF_SIZE);
        if (content instanceof Label) {
            pane.setPrefWidth(480);
        }
        return dialog;
    }

    private void dimOwnerWhile(Dialog<?> dialog) {
        Region scrim = Nodes.styled(new Region(), "scrim");
        List<Node> layers = ((Pane) owner.getScene().getRoot()).getChildren();
        dialog.addEventHandler(DialogEvent.DIALOG_SHOWING, event -> layers.add(scrim));
        dialog.addEventHandler(DialogEvent.DIALOG_HIDDEN, event -> layers.remove(scrim));
    }

    private static Button confirmButton(Dialog<ButtonType> dialog) {
        DialogPane pane = dialog.getDialogPane();
        return (Button) pane.lookupButton(pane.getButtonTypes().get(1));
    }
}
