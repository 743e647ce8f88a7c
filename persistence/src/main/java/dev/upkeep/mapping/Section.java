package dev.upkeep.mapping;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The tables that a mapping can name. */
public enum Section {
    USERS,
    INVOICES,
    EVENTS,
    ALERTS;

    /** The name in the mapping file. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The keys of this section, in the order of the file. */
    public List<MappingKey> keys() {
        return Arrays.stream(MappingKey.values())
                .filter(key -> key.section() == this)
                .toList();
    }

    public MappingKey tableKey() {
        return keys().get(0);
    }
}
