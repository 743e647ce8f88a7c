package dev.upkeep.warehouse.clickhouse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.text.StringSubstitutor;

/** A file of ClickHouse statements among the warehouse's resources. */
public record SqlScript(String name) {
    public String text(Map<String, ?> placeholders) {
        try {
            String path = "/dev/upkeep/warehouse/" + name + ".sql";
            return StringSubstitutor.replace(IOUtils.resourceToString(path, StandardCharsets.UTF_8), placeholders);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<String> statements(Map<String, ?> placeholders) {
        return Stream.of(text(placeholders).split(";\\s*\\R", -1))
                .filter(statement -> !statement.isBlank())
                .toList();
    }
}
