package dev.upkeep.app.ui.shell;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.Opener;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.Placeholder;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** What the window shows while a database opens, and when it would not. */
final class Startup {
    private final Parent root;

    @FXML
    private VBox working;

    @FXML
    private Label step;

    @FXML
    private ProgressBar bar;

    @FXML
    private VBox failed;

    Startup(Opener opener) {
        root = Layouts.load(this, "shell", "startup");
        step.setText(Shell.TEXT.get("startup.connecting", opener.describe()));
    }

    /** The page on which to pick another database while none is open. */
    static Parent choice(Node connections, Runnable back) {
        PageHeader header = new PageHeader();
        header.setTitle(Shell.TEXT.get("startup.choose"));
        header.getActions().add(Nodes.button(Shell.TEXT.get("startup.choose.back"), Feather.ARROW_LEFT, back));
        VBox.setVgrow(connections, Priority.ALWAYS);
        return Nodes.styled(new VBox(header, connections), "page", "choice-page");
    }

    Parent root() {
        return root;
    }

    void show(Opener.Progress progress) {
        step.setText(progress.phase());
        bar.setProgress(progress.total() > 0 ? (double) progress.done() / progress.total() : -1);
    }

    void fail(String reason, Runnable retry, Button other, Button wayOut) {
        Button again = Nodes.button(Shell.TEXT.get("startup.retry"), Feather.REFRESH_CW, retry, Styles.ACCENT);
        Placeholder explanation =
                new Placeholder(Feather.ALERT_TRIANGLE, Shell.TEXT.get("startup.failed"), reason, again, other, wayOut);
        stop(Nodes.styled(explanation, "failed"), again);
    }

    void askPassword(String reason, Consumer<String> logIn, Button other, Button wayOut) {
        PasswordField password = new PasswordField();
        password.setId("password");
        password.setPromptText(Shell.TEXT.get("startup.password"));
        password.setAccessibleText(password.getPromptText());
        Button go = Nodes.button(
                Shell.TEXT.get("startup.login"), Feather.LOG_IN, () -> logIn.accept(password.getText()), Styles.ACCENT);
        password.setOnAction(event -> go.fire());
        stop(
                new Placeholder(Feather.LOCK, Shell.TEXT.get("startup.locked"), reason, password, go, other, wayOut),
                password);
    }

    private void stop(Placeholder explanation, Node focus) {
        Nodes.show(working, false);
        bar.setProgress(0);
        failed.getChildren().setAll(explanation);
        focus.requestFocus();
    }
}
