package dev.upkeep.app.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Where a command writes, and whom it can ask.
 *
 * @param out unlike {@code System.out}, it reports a write that fails
 * @param redraws whether {@code err} is a terminal; like the keyboard, it is found out only when needed
 */
public record Terminal(Writer out, PrintWriter err, BooleanSupplier redraws, Supplier<Optional<Keyboard>> keyboard) {
    /** This process's streams, in UTF-8 whatever the locale. */
    public static Terminal system() {
        return new Terminal(
                new BufferedWriter(utf8(FileDescriptor.out), 1 << 16),
                new PrintWriter(utf8(FileDescriptor.err), true),
                Tty::showsErrors,
                Tty::keyboard);
    }

    private static Writer utf8(FileDescriptor stream) {
        return new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8);
    }
}
