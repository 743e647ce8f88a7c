package dev.upkeep.mapping;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.UpkeepException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.toml.TomlMapper;

/** A mapping as TOML. */
public final class MappingFile {
    private static final int MAX_BYTES = 1 << 20;

    private MappingFile() {}

    public static Mapping read(Path file) {
        if (file.toFile().length() > MAX_BYTES) {
            throw new BadInputException(file + " is larger than 1 MB, the limit for a mapping; check the path.");
        }
        // This reader decodes by the byte order mark, as UTF-8 when there is none.
        try (InputStream bytes = Files.newInputStream(file);
                Reader text = XmlStreamReader.builder().setInputStream(bytes).get()) {
            return parse(String.join("\n", IOUtils.readLines(text)));
        } catch (IOException | UncheckedIOException failure) {
            throw new BadInputException(
                    "Cannot read the mapping " + file + "; check that the file exists and is readable.");
        }
    }

    public static void save(Mapping mapping, Path file) {
        try {
            Files.writeString(file, format(mapping));
        } catch (IOException failure) {
            throw new UpkeepException("Cannot save " + file + "; check that its folder may be written to.", failure);
        }
    }

    public static Mapping parse(String toml) {
        Map<MappingKey, List<String>> values = new EnumMap<>(MappingKey.class);
        for (Map.Entry<String, JsonNode> entry : tree(toml).properties()) {
            if (!entry.getValue().isObject()) {
                put(values, entry.getKey(), entry.getValue());
                continue;
            }
            List<String> sections =
                    Arrays.stream(Section.values()).map(Section::label).toList();
            if (!sections.contains(entry.getKey())) {
                throw new BadInputException("The mapping has the unknown section [" + entry.getKey() + "]"
                        + Nearest.hint(entry.getKey(), sections));
            }
            if (entry.getValue().isEmpty()) {
                throw new BadInputException(
                        "The mapping lacks " + entry.getKey() + ".table; add it, or remove the section.");
            }
            entry.getValue()
                    .properties()
                    .forEach(key -> put(values, entry.getKey() + "." + key.getKey(), key.getValue()));
        }
        return new Mapping(values);
    }

    public static String format(Mapping mapping) {
        StringBuilder toml = new StringBuilder();
        for (MappingKey key : MappingKey.values()) {
            Section section = key.section();
            if (section != null && key == section.tableKey() && mapping.has(section)) {
                toml.append("\n[").append(section.label()).append("]\n");
            }
            if (!mapping.list(key).isEmpty()) {
                toml.append(key.label())
                        .append(" = ")
                        .append(literal(key, mapping.list(key)))
                        .append('\n');
            }
        }
        return toml.toString();
    }

    private static String literal(MappingKey key, List<String> value) {
        if (key.kind() == ValueKind.FLAG) {
            return value.get(0);
        }
        // JSON's strings and arrays are also TOML's.
        return JsonMapper.shared()
                .writeValueAsString(key.kind() == ValueKind.WORDS || value.size() > 1 ? value : value.get(0));
    }

    private static JsonNode tree(String toml) {
        try {
            return new TomlMapper().readTree(toml);
        } catch (JacksonException failure) {
            String place = failure.getLocation() == null
                    ? ""
                    : " at line " + failure.getLocation().getLineNr();
            throw new BadInputException("The mapping is not valid TOML" + place + " (" + failure.getOriginalMessage()
                    + "); write each line as key = \"value\", with straight quotes and plain spaces.");
        }
    }

    private static void put(Map<MappingKey, List<String>> values, String path, JsonNode value) {
        Map<String, MappingKey> keys =
                Arrays.stream(MappingKey.values()).collect(Collectors.toMap(MappingKey::path, key -> key));
        MappingKey key = keys.get(path);
        if (key == null) {
            String label = path.substring(path.indexOf('.') + 1);
            throw new BadInputException(
                    keys.containsKey(label)
                            ? "The mapping has " + path + "; move " + label + " above the first [section]."
                            : "The mapping has the unknown key " + path + Nearest.hint(path, keys.keySet()));
        }
        List<JsonNode> items = value.isArray() && key.kind().isList() ? List.copyOf(value.values()) : List.of(value);
        if (items.isEmpty()) {
            throw new BadInputException("The list at " + path + " is empty; give it at least one value.");
        }
        values.put(key, items.stream().map(item -> text(key, item)).toList());
    }

    private static String text(MappingKey key, JsonNode item) {
        boolean fits = switch (key.kind()) {
            case FLAG -> item.isBoolean();
            case WORDS -> item.isString() || item.isIntegralNumber() || item.isBoolean();
            default -> item.isString();
        };
        if (!fits) {
            throw new BadInputException("The value of " + key.path() + " is " + item + "; write "
                    + (key.kind() == ValueKind.FLAG ? "true or false, without quotes." : "it as text in quotes."));
        }
        String text = item.asString();
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf('\0') >= 0) {
            throw new BadInputException(
                    "The value of " + key.path() + " has a letter that cannot be read; save the mapping as UTF-8.");
        }
        return key.kind() == ValueKind.ZONE ? spelledAsZone(text) : text;
    }

    /** No two zones differ only in case. */
    private static String spelledAsZone(String typed) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(typed.strip()::equalsIgnoreCase)
                .findFirst()
                .orElse(typed);
    }
}
