package dev.upkeep.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.BadInputException;
import dev.upkeep.testkit.TestApplication;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MappingFileTest {
    private static final String USERS = """
            time_zone = "Europe/Paris"

            [users]
            table = "public.clients"
            id = "id"
            name = ["prénom", "nom"]
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
    void readsWhatEditorsSave(String charset, boolean marked) throws IOException {
        String text = (marked ? "\uFEFF" : "") + USERS.replace("\n", " \r\n").strip();
        Path file = Files.writeString(folder.resolve("mapping.toml"), text, Charset.forName(charset));

        assertThat(MappingFile.read(file).list(MappingKey.USERS_NAME)).containsExactly("prénom", "nom");
    }

    @Test
    void aCarriageReturnAloneEndsALine() throws IOException {
        Path file = Files.writeString(folder.resolve("mapping.toml"), USERS.replace('\n', '\r'));

        assertThat(MappingFile.read(file)).isEqualTo(MappingFile.parse(USERS));
    }

    @Test
    void aLegacyEncodingIsRefusedAndNotMisread() throws IOException {
        Path file = Files.writeString(folder.resolve("mapping.toml"), USERS, StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> MappingFile.read(file))
                .hasMessageContaining("users.name")
                .hasMessageContaining("UTF-8");
    }

    @Test
    void aZoneMayBeTypedInAnyCase() {
        assertThat(MappingFile.parse(USERS.replace("Europe/Paris", "europe/paris ")))
                .isEqualTo(MappingFile.parse(USERS));
    }

    @Test
    void whatIsSavedReadsBack() {
        Mapping mapping = MappingFile.parse("time_zone = 'UTC'\n"
                + TestApplication.EVERYTHING
                        .replace("\"title\"", "'a \"b\" \\ 名'")
                        .replace("[\"paid\"]", "[1, 'a,b']\nminor_units = true"));
        Path file = folder.resolve("mapping.toml");

        MappingFile.save(mapping, file);

        assertThat(MappingFile.read(file)).isEqualTo(mapping);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            emial = "e"          | unknown key users.emial; the nearest match is "users.email"
            [invoice]            | unknown section [invoice]; the nearest match is "invoices"
            [invoices]           | lacks invoices.table
            stored_time_zone='UTC' | move stored_time_zone above
            email = 5            | users.email is 5
            email = “e”          | not valid TOML at line 7
            id = "again"         | not valid TOML
            """)
    void aMistakeIsNamed(String line, String message) {
        assertThatThrownBy(() -> MappingFile.parse(USERS + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
