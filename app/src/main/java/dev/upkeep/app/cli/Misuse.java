package dev.upkeep.app.cli;

import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Puts a mistake in the arguments into words. */
final class Misuse {
    /** The parser quotes arguments, and a misplaced URL may hold a password. */
    private static final Pattern URL = Pattern.compile("(?is)(://|password=).*");

    private Misuse() {}

    static String describe(ParameterException misuse) {
        String said = String.valueOf(misuse.getMessage())
                .replaceFirst("^Error: ", "")
                .replaceFirst("^Unmatched arguments? (at|from) index [0-9]+", "Not understood")
                .replaceFirst("is not an? (int|long)$", "is not a whole number in its range");
        String fault = URL.matcher(said).replaceFirst("$1...'");
        String command = misuse.getCommandLine().getCommandSpec().qualifiedName();
        return fault + "." + suggestion(misuse) + " See `" + command + " --help`.";
    }

    private static String suggestion(ParameterException misuse) {
        List<String> near =
                misuse instanceof UnmatchedArgumentException unmatched ? unmatched.getSuggestions() : List.of();
        return near.isEmpty() ? "" : " Did you mean " + near.get(0) + "?";
    }
}
