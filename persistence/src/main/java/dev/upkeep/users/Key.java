package dev.upkeep.users;

/** The kinds of search key. A key is a lexeme of a {@code tsvector}: the kind's letter, and then a text. */
enum Key {
    /** A folded word of the name. */
    NAME('n'),
    /** Each beginning of such a word. The index intersects whole keys ten times faster than ranges of keys. */
    BEGINNING('b'),
    /** How many words the name has, which tells John Smith from John Smith Jones. */
    NAME_LENGTH('l'),
    STEM('t'),
    SOUND('s'),
    /** A word of the e-mail address. */
    EMAIL('e'),
    /** An ending of such a word, so that its middle is found as a beginning. */
    EMAIL_ENDING('x'),
    /** The last two characters before an at sign, backwards. They find zq@gmail.com, whose words are too short or common. */
    BEFORE_AT('a');

    /** A longer beginning has no key of its own: it is rare enough to be looked up as a range of words. */
    static final int LONGEST_BEGINNING = 12;

    /** Fewer characters than this are in too many addresses, and sound like too many names. */
    static final int SELECTIVE_LENGTH = 3;

    static final int BEFORE_AT_LENGTH = 2;

    private final char letter;

    Key(char letter) {
        this.letter = letter;
    }

    /** The key as it is written in a {@code tsvector} and a {@code tsquery}. */
    String of(String text) {
        return "'" + letter + text.replace("\\", "\\\\").replace("'", "''") + "'";
    }

    KeyQuery is(String text) {
        return new KeyQuery(of(text));
    }

    KeyQuery startsWith(String text) {
        return new KeyQuery(of(text) + ":*");
    }
}
