package dev.upkeep.app.ui.warehouse;

import atlantafx.base.theme.Styles;
import dev.upkeep.app.ui.kit.Nodes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.transformation.FilteredList;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.cell.CheckBoxListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** A searchable list of tenants to tick. Space ticks the one that is selected. */
final class TenantPicker extends VBox {
    private final Map<String, BooleanProperty> ticks = new HashMap<>();

    TenantPicker(List<String> offered, List<String> chosen) {
        super(8);
        chosen.stream().filter(offered::contains).forEach(tenant -> tick(tenant).set(true));
        FilteredList<String> matching =
                FXCollections.observableArrayList(offered).filtered(null);
        TextField search = new TextField();
        search.setPromptText(Words.TEXT.get("tenants.search"));
        search.textProperty()
                .subscribe(typed -> matching.setPredicate(tenant ->
                        Words.tenant(tenant).toLowerCase(Locale.ROOT).contains(typed.toLowerCase(Locale.ROOT))));
        ListView<String> list = Nodes.styled(new ListView<>(matching), Styles.DENSE);
        list.setCellFactory(CheckBoxListCell.forListView(this::tick, Nodes.names(Words::tenant)));
        list.setPrefSize(360, 280);
        list.setOnKeyPressed(key -> {
            String selected = list.getSelectionModel().getSelectedItem();
            if (key.getCode() == KeyCode.SPACE && selected != null) {
                tick(selected).set(!tick(selected).get());
            }
        });
        getChildren().addAll(search, list, Nodes.label(Words.TEXT.get("tenants.hint"), "caption"));
    }

    List<String> chosen() {
        return ticks.keySet().stream()
                .filter(tenant -> tick(tenant).get())
                .sorted()
                .toList();
    }

    private BooleanProperty tick(String tenant) {
        return ticks.computeIfAbsent(tenant, unseen -> new SimpleBooleanProperty());
    }
}
