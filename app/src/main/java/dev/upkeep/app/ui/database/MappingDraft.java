package dev.upkeep.app.ui.database;

import dev.upkeep.mapping.MappingKey;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** A mapping while it is being edited, when it may be incomplete. */
final class MappingDraft {
    private final Map<MappingKey, ObjectProperty<List<String>>> values = new EnumMap<>(MappingKey.class);

    ObservableValue<List<String>> value(MappingKey key) {
        return property(key);
    }

    List<String> list(MappingKey key) {
        return property(key).get();
    }

    /** Empty when the key is not set. */
    String text(MappingKey key) {
        return list(key).stream().findFirst().orElse("");
    }

    void set(MappingKey key, String text) {
        set(key, text.isEmpty() ? List.of() : List.of(text));
    }

    /** Choosing another column drops the values that were picked from the last one. */
    void set(MappingKey key, List<String> value) {
        if (value.equals(list(key))) {
            return;
        }
        property(key).set(List.copyOf(value));
        Arrays.stream(MappingKey.values())
                .filter(other -> columnOf(other).equals(Optional.of(key)))
                .forEach(other -> property(other).set(List.of()));
    }

    /** Sets these keys to the given values, or to nothing. */
    void replace(List<MappingKey> keys, Map<MappingKey, List<String>> given) {
        keys.forEach(key -> property(key).set(given.getOrDefault(key, List.of())));
    }

    Map<MappingKey, List<String>> snapshot() {
        return Arrays.stream(MappingKey.values())
                .filter(key -> !list(key).isEmpty())
                .collect(Collectors.toMap(key -> key, this::list));
    }

    /** For a key that lists values, the key of the column that they are values of. */
    static Optional<MappingKey> columnOf(MappingKey key) {
        return switch (key) {
            case INVOICES_COUNTED_STATUSES -> Optional.of(MappingKey.INVOICES_STATUS);
            case EVENTS_COUNTED_KINDS -> Optional.of(MappingKey.EVENTS_KIND);
            default -> Optional.empty();
        };
    }

    private ObjectProperty<List<String>> property(MappingKey key) {
        return values.computeIfAbsent(key, ignored -> new SimpleObjectProperty<>(List.of()));
    }
}
