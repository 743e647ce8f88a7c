package dev.upkeep.app.ui.database;

import dev.upkeep.app.ui.kit.Tone;

/** What a form has to say about the last thing that was tried. */
record Notice(Tone tone, String sentence) {
    static final Notice NONE = new Notice(Tone.NEUTRAL, "");

    static Notice failure(String reason) {
        return new Notice(Tone.DANGER, reason);
    }
}
