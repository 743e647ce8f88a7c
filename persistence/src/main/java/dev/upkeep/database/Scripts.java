package dev.upkeep.database;

import java.nio.charset.StandardCharsets;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jooq.DSLContext;

/** SQL that is text by nature: DDL and function bodies. */
public final class Scripts {
    private Scripts() {}

    /** Runs the text exactly as written; braces and question marks mean nothing in it. */
    public static void run(DSLContext sql, String script) {
        sql.connection(connection -> {
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(script);
            }
        });
    }

    /** A text that ships with Upkeep, by its path below {@code dev/upkeep}. */
    public static String resource(String path) {
        return Uncheck.get(() -> IOUtils.resourceToString("/dev/upkeep/" + path, StandardCharsets.UTF_8));
    }

    /** An identifier, quoted. */
    public static String quoted(String... parts) {
        return Arrays.stream(parts)
                .map(part -> '"' + part.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining("."));
    }

    /** A string literal that reads the same under any server setting. */
    public static String literal(String text) {
        return (text.contains("\\") ? "E'" : "'") + text.replace("\\", "\\\\").replace("'", "''") + "'";
    }
}
