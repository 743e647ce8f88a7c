package dev.upkeep.profile;

import dev.upkeep.mapping.Section;
import dev.upkeep.users.Identity;
import java.util.Set;

/**
 * Who a user is, and which other parts there are to show.
 *
 * @param mapped the tables that are mapped
 */
public record Profile(Identity identity, Set<Section> mapped) {
    public boolean has(Section section) {
        return mapped.contains(section);
    }
}
