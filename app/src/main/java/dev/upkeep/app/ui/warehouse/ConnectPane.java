package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.Tone;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** What a warehouse is for and how to connect one, with a form for admins. */
final class ConnectPane {
    private final Parent root;

    @FXML
    private VBox form;

    @FXML
    private Label notAdmin;

    @FXML
    private TextField url;

    @FXML
    private PasswordField password;

    @FXML
    private TextField cluster;

    @FXML
    private Callout refusal;

    @FXML
    private Button connect;

    @FXML
    private Label busy;

    ConnectPane(PipelineViewModel model, boolean isAdmin) {
        root = Layouts.load(this, "warehouse", "connect");
        Nodes.show(form, isAdmin);
        Nodes.show(notAdmin, !isAdmin);
        Nodes.showWhile(busy, model.connecting);
        connect.disableProperty().bind(url.textProperty().isEmpty().or(model.connecting));
        connect.setOnAction(event -> {
            refusal.show(Tone.DANGER, "");
            model.connect(
                    url.getText(), password.getText(), cluster.getText(), reason -> refusal.show(Tone.DANGER, reason));
        });
        Stream.of(url, password, cluster).forEach(field -> field.setOnAction(event -> connect.fire()));
    }

    Node root() {
        return root;
    }
}
