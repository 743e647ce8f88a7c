package dev.upkeep.export;

import java.util.regex.Pattern;

/** Makes stored text harmless on a terminal: it cannot move the cursor, recolour, or reverse what follows it. */
public final class TerminalText {
    private static final Pattern BREAK = Pattern.compile("\\R|\\t");
    private static final Pattern CONTROL =
            Pattern.compile("[\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}&&[^\\n\\t]]");

    private TerminalText() {}

    /** The text on one line. */
    public static String line(String text) {
        return lines(BREAK.matcher(text).replaceAll(" "));
    }

    /** The text with its line feeds and tabs kept. */
    public static String lines(String text) {
        return CONTROL.matcher(text).replaceAll("\uFFFD");
    }

    /** How many terminal cells the text takes. */
    static int width(String text) {
        return text.codePoints().map(TerminalText::cells).sum();
    }

    private static int cells(int codePoint) {
        if (codePoint < 0x300) {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
            return 0;
        }
        return switch (Character.UnicodeScript.of(codePoint)) {
            case HAN, HIRAGANA, KATAKANA, HANGUL -> 2;
            default -> 1;
        };
    }
}
