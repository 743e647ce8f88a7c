package dev.upkeep.mapping;

import dev.upkeep.database.BadInputException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A complete mapping, not yet compared with a database. A key with one value has a list of one. */
public record Mapping(Map<MappingKey, List<String>> values) {
    public Mapping {
        values = Map.copyOf(values);
        for (MappingKey key : MappingKey.values()) {
            Section section = key.section();
            boolean wanted = section == null
                    || section == Section.USERS
                    || section.keys().stream().anyMatch(values::containsKey);
            if (wanted && key.isRequired() && !values.containsKey(key)) {
                throw new BadInputException("The mapping lacks " + key.path() + "; add it.");
            }
        }
        needs(values, MappingKey.INVOICES_COUNTED_STATUSES, MappingKey.INVOICES_STATUS);
        needs(values, MappingKey.INVOICES_STATUS, MappingKey.INVOICES_COUNTED_STATUSES);
        needs(values, MappingKey.EVENTS_COUNTED_KINDS, MappingKey.EVENTS_KIND);
    }

    public boolean has(Section section) {
        return values.containsKey(section.tableKey());
    }

    public List<Section> sections() {
        return Arrays.stream(Section.values()).filter(this::has).toList();
    }

    public List<String> list(MappingKey key) {
        return values.getOrDefault(key, List.of());
    }

    public Optional<String> find(MappingKey key) {
        return list(key).stream().findFirst();
    }

    public String get(MappingKey key) {
        return find(key).orElseThrow();
    }

    /** The columns that a section names, each once. */
    public List<String> columns(Section section) {
        return section.keys().stream()
                .filter(key -> key.kind().namesColumns())
                .flatMap(key -> list(key).stream())
                .distinct()
                .toList();
    }

    public ZoneId zone() {
        return ZoneId.of(get(MappingKey.TIME_ZONE));
    }

    public ZoneId storedZone() {
        return ZoneId.of(find(MappingKey.STORED_TIME_ZONE).orElse("UTC"));
    }

    private static void needs(Map<MappingKey, List<String>> values, MappingKey given, MappingKey needed) {
        if (values.containsKey(given) && !values.containsKey(needed)) {
            throw new BadInputException(
                    "The mapping has " + given.path() + " but lacks " + needed.path() + "; add it.");
        }
    }
}
