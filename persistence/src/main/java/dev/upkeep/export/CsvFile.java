package dev.upkeep.export;

import dev.upkeep.database.UpkeepException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Consumer;

/** A CSV file for a spreadsheet. It appears under its name only once it is complete and on disk. */
public final class CsvFile {
    /** Without it, Excel reads UTF-8 in the system's legacy encoding. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private CsvFile() {}

    /** Saves the rows that {@code rows} gives. If that throws, an earlier file of this name is left as it was. */
    public static void save(Path file, List<String> columns, Consumer<RowWriter> rows) {
        try {
            Path partial = Files.createTempFile(file.toAbsolutePath().resolveSibling(""), ".upkeep-", ".part");
            try {
                write(partial, columns, rows);
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException | UncheckedIOException failure) {
            throw new UpkeepException(
                    "Cannot save " + file + "; check that its folder exists, may be written to and has room.", failure);
        }
    }

    private static void write(Path file, List<String> columns, Consumer<RowWriter> rows) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
                Writer out = new BufferedWriter(Channels.newWriter(channel, StandardCharsets.UTF_8))) {
            out.write(BYTE_ORDER_MARK);
            Format.CSV.write(out, columns, rows);
            channel.force(true);
        }
    }
}
