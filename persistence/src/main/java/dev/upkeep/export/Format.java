package dev.upkeep.export;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The layouts that results come in. */
public enum Format {
    TABLE,
    CSV,
    JSON;

    /** Writes the header and the rows that {@code rows} gives, then flushes. The writer stays open. */
    public void write(Writer out, List<String> columns, Consumer<RowWriter> rows) {
        try {
            Encoding encoding = encoding(out, columns);
            rows.accept(values -> writeRow(encoding, columns.size(), values));
            encoding.finish();
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Encoding encoding(Writer out, List<String> columns) throws IOException {
        return switch (this) {
            case TABLE -> new TableEncoding(out, columns);
            case CSV -> new CsvEncoding(out, columns);
            case JSON -> new JsonEncoding(out, columns);
        };
    }

    private static void writeRow(Encoding encoding, int columns, @Nullable Object[] values) {
        if (values.length != columns) {
            throw new IllegalArgumentException(values.length + " cells for " + columns + " columns");
        }
        List<Cell> row = new ArrayList<>(columns);
        for (Object value : values) {
            row.add(Cell.of(value));
        }
        try {
            encoding.write(row);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
