package dev.upkeep.app.ui.users;

import dev.upkeep.app.ui.kit.CopyButton;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.users.Identity;
import dev.upkeep.users.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A user's identity as captioned values. What is unknown or not mapped is left out. */
final class Facts {
    private static final Messages TEXT = Messages.of("users");
    private static final double WIDEST = 340;

    private Facts() {}

    static List<Node> of(Identity identity) {
        User user = identity.user();
        List<Node> facts = new ArrayList<>();
        copyable(TEXT.get("id"), user.id().text()).ifPresent(facts::add);
        copyable(TEXT.get("column.name"), user.name()).ifPresent(facts::add);
        copyable(TEXT.get("email"), user.email()).ifPresent(facts::add);
        copyable(TEXT.get("tenant"), identity.tenant()).ifPresent(facts::add);
        if (identity.createdAt() != null) {
            TimeLabel joined = new TimeLabel();
            joined.setTime(identity.createdAt());
            facts.add(fact(TEXT.get("joined"), joined));
        }
        return facts;
    }

    private static Optional<Node> copyable(String caption, @Nullable String value) {
        return Optional.ofNullable(value).filter(text -> !text.isBlank()).map(text -> {
            Label label = Nodes.label(text.replace('\n', ' '));
            label.setMaxWidth(WIDEST);
            CopyButton copy = new CopyButton(text);
            copy.setAccessibleText(TEXT.get("copy", caption));
            return fact(caption, label, copy);
        });
    }

    private static Node fact(String caption, Node... value) {
        return new VBox(Nodes.label(caption, "caption"), Nodes.styled(new HBox(value), "fact"));
    }
}
