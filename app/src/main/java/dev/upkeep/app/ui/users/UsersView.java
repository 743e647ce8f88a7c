package dev.upkeep.app.ui.users;

import atlantafx.base.controls.CustomTextField;
import dev.upkeep.app.ui.kit.Callout;
import dev.upkeep.app.ui.kit.Columns;
import dev.upkeep.app.ui.kit.Console;
import dev.upkeep.app.ui.kit.Formats;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.PageHeader;
import dev.upkeep.app.ui.kit.PagedTable;
import dev.upkeep.app.ui.kit.RunPanel;
import dev.upkeep.app.ui.kit.Screen;
import dev.upkeep.app.ui.kit.StatePane;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.IndexStatus;
import dev.upkeep.users.Match;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The Users screen. */
public final class UsersView implements Screen {
    private static final Messages TEXT = Messages.of("users");

    private final Parent root;
    private final UsersViewModel model;

    @FXML
    private PageHeader header;

    @FXML
    private Label freshness;

    @FXML
    private Button index;

    @FXML
    private CustomTextField search;

    @FXML
    private Callout notice;

    @FXML
    private RunPanel run;

    @FXML
    private StatePane state;

    @FXML
    private TableView<Match> table;

    public UsersView(Console console) {
        root = Layouts.load(this, "users", "users");
        Consumer<UserId> open = console.navigation()::openUser;
        model = new UsersViewModel(
                console.background(), console.upkeep().users(), console.upkeep().jobs(), open);
        model.count.onValue(
                count -> header.setSubtitle(count == 0 ? TEXT.get("subtitle") : TEXT.get("subtitle.count", count)));
        bindIndex(console.isAdmin());
        bindSearch();
        bindTable(open);
    }

    @Override
    public Node root() {
        return root;
    }

    @Override
    public void shown() {
        search.requestFocus();
    }

    @Override
    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Routine runs pass unseen: a panel that came and went would move the rows under the pointer. */
    private void bindIndex(boolean isAdmin) {
        run.bind(model.index, isAdmin);
        RunPanel.bindStart(index, model.index, isAdmin);
        Nodes.showWhile(run, model.status.value().map(IndexStatus::rebuilding).orElse(false));
        model.status.onValue(status -> notice.show(Tone.INFO, status.rebuilding() ? TEXT.get("index.building") : ""));
        freshness.textProperty().bind(model.status.value().map(UsersView::freshness));
    }

    private void bindSearch() {
        search.setLeft(new FontIcon(Feather.SEARCH));
        search.textProperty().bindBidirectional(model.text);
        search.setOnAction(event -> model.openBest());
        search.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.DOWN && !table.getItems().isEmpty()) {
                event.consume();
                table.requestFocus();
                table.getSelectionModel().clearAndSelect(0);
                table.scrollTo(0);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                search.clear();
            }
        });
    }

    private void bindTable(Consumer<UserId> open) {
        TableColumn<Match, Match> foundBy =
                Columns.text(TEXT.get("column.match"), 130, match -> TEXT.name("match.", match.kind()));
        foundBy.getStyleClass().add("quiet");
        foundBy.visibleProperty().bind(model.text.map(text -> !text.isBlank()));
        table.getColumns()
                .setAll(List.of(
                        Columns.user(
                                TEXT.get("column.name"),
                                260,
                                match -> match.user().id(),
                                match -> match.user().name(),
                                open),
                        Columns.text(
                                TEXT.get("email"),
                                300,
                                match -> Objects.toString(match.user().email(), Formats.NONE)),
                        foundBy,
                        Columns.figure(
                                TEXT.get("id"), 130, match -> match.user().id().text())));
        PagedTable.bind(table, model.rows);
        Columns.onOpen(table, match -> open.accept(match.user().id()));
        table.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean leavesTop =
                    event.getCode() == KeyCode.UP && table.getSelectionModel().getSelectedIndex() <= 0;
            if (leavesTop || event.getCode() == KeyCode.ESCAPE) {
                event.consume();
                search.requestFocus();
            }
        });
        state.setEmptyIcon(Feather.SEARCH);
        state.follow(model.rows);
    }

    private static String freshness(IndexStatus status) {
        if (status.rebuilding()) {
            return "";
        }
        return status.backlog() == 0 ? TEXT.get("index.current") : TEXT.get("index.backlog", status.backlog());
    }
}
