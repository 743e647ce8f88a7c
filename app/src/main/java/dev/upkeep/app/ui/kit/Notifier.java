package dev.upkeep.app.ui.kit;

/** Shows a short notification in the window's corner. */
@FunctionalInterface
public interface Notifier {
    void show(Tone tone, String sentence);
}
