package dev.upkeep.pruning;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.CatalogTable;
import dev.upkeep.mapping.MappedTable;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;
import org.jooq.DSLContext;

/**
 * A folder with a gzip file for each batch: the table's name on the first line, then a JSON object for each row. A
 * file appears under its name only when it is whole and on disk, so a crash never leaves a torn one.
 */
public record Archive(Path folder) {
    private static final String SUFFIX = ".jsonl.gz";
    private static final int RESTORED_ROWS = 1_000;
    private static final int RESTORED_CHARS = 4_000_000;

    /** How many rows an archive held, and how many of them were not in the table. */
    public record Restored(long read, long inserted) {
        Restored plus(Restored more) {
            return new Restored(read + more.read, inserted + more.inserted);
        }
    }

    /** The batch files at this path, which may be one file, a run's folder or a folder of runs. */
    public List<Path> files() {
        try (Stream<Path> paths = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files = paths.filter(path -> path.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new BadInputException("There is no archive (*" + SUFFIX + ") at " + folder + ".");
            }
            return files;
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInputException("Cannot read an archive at " + folder + "; check the path.");
        }
    }

    /** Puts the rows back in short transactions. Rows whose id is in the table are left, so it can be repeated. */
    public Restored restore(Database database, MappedTable table, CatalogColumn id, Consumer<DSLContext> alongside) {
        Restored total = new Restored(0, 0);
        for (Path file : files()) {
            try (BufferedReader lines = new BufferedReader(
                    new InputStreamReader(new GZIPInputStream(Files.newInputStream(file)), StandardCharsets.UTF_8))) {
                if (!header(table.catalog()).equals(lines.readLine())) {
                    throw new BadInputException(
                            file + " is not an archive of " + table.catalog().path() + ".");
                }
                for (List<String> rows = next(lines); !rows.isEmpty(); rows = next(lines)) {
                    List<String> copies = rows;
                    int inserted = database.transactionResult(tx -> {
                        alongside.accept(tx);
                        return new RowCopy(tx, table).insert(copies, id);
                    });
                    total = total.plus(new Restored(copies.size(), inserted));
                }
            } catch (IOException failure) {
                throw new BadInputException("Cannot read the archive " + file + " (" + failure.getMessage() + ").");
            }
        }
        return total;
    }

    /** Returns once the batch's rows are on disk. If the batch then rolls back, restoring skips those rows. */
    Deletion.Result write(int number, CatalogTable table, Function<Consumer<String>, Deletion.Result> batch) {
        try {
            Files.createDirectories(folder);
            // Unlike an ordinary file, a temporary one is readable by its owner only.
            Path draft = Files.createTempFile(folder, "batch", ".part");
            try {
                Deletion.Result result = fill(draft, table, batch);
                if (result.tally().rows() > 0) {
                    publish(draft, folder.resolve(String.format(Locale.ROOT, "%07d%s", number, SUFFIX)));
                }
                return result;
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException | UncheckedIOException failure) {
            throw new UpkeepException(
                    "Cannot write the archive in " + folder + " (" + failure.getMessage()
                            + "), so the batch was not deleted.",
                    failure);
        }
    }

    private static Deletion.Result fill(
            Path file, CatalogTable table, Function<Consumer<String>, Deletion.Result> batch) throws IOException {
        try (Writer out = new BufferedWriter(new OutputStreamWriter(
                new GZIPOutputStream(Files.newOutputStream(file), 65_536), StandardCharsets.UTF_8))) {
            Consumer<String> lines = line -> Uncheck.run(() -> out.append(line).append('\n'));
            lines.accept(header(table));
            return batch.apply(lines);
        }
    }

    private void publish(Path draft, Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        if (PathUtils.isPosix(folder)) {
            for (Path directory : List.of(folder, folder.resolve(".."))) {
                try (FileChannel channel = FileChannel.open(directory)) {
                    channel.force(true);
                }
            }
        }
    }

    private static String header(CatalogTable table) {
        return "{\"upkeep_archive\":1,\"table\":\"" + StringEscapeUtils.escapeJson(table.path()) + "\"}";
    }

    private static List<String> next(BufferedReader lines) throws IOException {
        List<String> rows = new ArrayList<>();
        long chars = 0;
        String line;
        while (rows.size() < RESTORED_ROWS && chars < RESTORED_CHARS && (line = lines.readLine()) != null) {
            rows.add(line);
            chars += line.length();
        }
        return rows;
    }
}
