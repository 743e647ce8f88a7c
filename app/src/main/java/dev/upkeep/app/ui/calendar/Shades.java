package dev.upkeep.app.ui.calendar;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Level 0 for an empty day, and four levels that share the active days about equally. Ranks decide, not the range, so
 * one enormous day does not wash out the rest. The busiest day always has the top level.
 */
record Shades(List<Band> bands) {
    static final int TOP = 4;

    /** The counts that have one level. */
    record Band(int level, long lowest, long highest) {}

    static Shades of(Collection<Long> counts) {
        List<Long> left = counts.stream().filter(count -> count > 0).sorted().toList();
        int wanted = (int) Math.min(TOP, left.stream().distinct().count());
        List<Band> bands = new ArrayList<>(List.of(new Band(0, 0, 0)));
        for (int band = 1; band <= wanted; band++) {
            int toFill = wanted - band + 1;
            List<Long> distinct = left.stream().distinct().toList();
            long highest = Math.min(left.get((left.size() - 1) / toFill), distinct.get(distinct.size() - toFill));
            bands.add(new Band((band * TOP + wanted - 1) / wanted, left.get(0), highest));
            left = left.stream().filter(count -> count > highest).toList();
        }
        return new Shades(List.copyOf(bands));
    }

    int level(long count) {
        return bands.stream()
                .filter(band -> count <= band.highest())
                .mapToInt(Band::level)
                .findFirst()
                .orElse(TOP);
    }
}
