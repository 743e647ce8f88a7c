package dev.upkeep.users;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the search keys of a batch of users. A word's keys are written out once, however many users have it. */
final class Keys {
    /** Follows the ending of a name, which so matches as a beginning but never as a whole word. */
    private static final String PARTIAL = "~";

    private final Map<String, Word> words;
    private final Map<String, String> inNames = new HashMap<>();
    private final Map<String, String> inEmails = new HashMap<>();

    Keys(Map<String, Word> words) {
        this.words = words;
    }

    /** The text of a {@code tsvector}. */
    String of(NameWords name, EmailWords email) {
        StringBuilder keys = new StringBuilder(Key.NAME_LENGTH.of(Integer.toString(name.partCount())));
        name.all().forEach(word -> keys.append(inNames.computeIfAbsent(word, this::inName)));
        email.words().forEach(word -> keys.append(inEmails.computeIfAbsent(word, Keys::inEmail)));
        email.beforeAtSigns().forEach(tail -> keys.append(' ').append(Key.BEFORE_AT.of(tail)));
        return keys.toString();
    }

    private String inName(String word) {
        Word stored = words.get(word);
        Forms forms = stored == null ? Forms.plain(word) : stored.forms();
        List<String> keys = new ArrayList<>(List.of(Key.NAME.of(forms.folded())));
        addBeginnings(keys, forms.folded());
        if (!forms.stem().equals(forms.folded())) {
            keys.add(Key.STEM.of(forms.stem()));
        }
        forms.sounds().forEach(sound -> keys.add(Key.SOUND.of(sound)));
        if (NameWords.isUnspaced(forms.folded())) {
            for (String ending : Folding.endings(forms.folded(), 1)) {
                keys.add(Key.NAME.of(ending + PARTIAL));
                addBeginnings(keys, ending);
            }
        }
        return " " + String.join(" ", keys);
    }

    private static void addBeginnings(List<String> keys, String word) {
        for (int length = 1; length <= Math.min(Folding.length(word), Key.LONGEST_BEGINNING); length++) {
            keys.add(Key.BEGINNING.of(Folding.beginning(word, length)));
        }
    }

    private static String inEmail(String word) {
        StringBuilder keys = new StringBuilder(" ").append(Key.EMAIL.of(word));
        for (String ending : Folding.endings(word, Key.SELECTIVE_LENGTH)) {
            keys.append(' ').append(Key.EMAIL_ENDING.of(ending));
        }
        return keys.toString();
    }
}
