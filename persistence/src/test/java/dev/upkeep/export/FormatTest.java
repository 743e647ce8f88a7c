package dev.upkeep.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.schema.UserId;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
    private static final List<String> COLUMNS = List.of("id", "name", "total");

    private static void sample(RowWriter rows) {
        rows.row(new UserId("-7"), "=1+1", new BigDecimal("-1E+3"));
        rows.row(new UserId("12"), "山田, \"Y\"\n\033[2J", null);
        rows.row(new UserId("3"), " @x", 0.5);
    }

    private static String written(Format format) {
        StringWriter out = new StringWriter();
        format.write(out, COLUMNS, FormatTest::sample);
        return out.toString();
    }

    @Test
    void csvKeepsNumbersPlainAndFormulasText() {
        assertThat(written(Format.CSV))
                .isEqualTo("id,name,total\n-7,'=1+1,-1000\n12,\"山田, \"\"Y\"\"\n\033[2J\",\n3,' @x,0.5\n");
    }

    @Test
    void jsonKeepsValuesAsTheyAre() {
        assertThat(written(Format.JSON))
                .startsWith("[{\"id\":\"-7\",\"name\":\"=1+1\",\"total\":-1000},")
                .contains("\\n\\u001B[2J\",\"total\":null}")
                .endsWith("}]\n");
    }

    @Test
    void tableAlignsAndNeutralisesControlCharacters() {
        assertThat(written(Format.TABLE).lines())
                .containsExactly(
                        "id  name            total",
                        "-7  =1+1            -1000",
                        "12  山田, \"Y\" \uFFFD[2J",
                        " 3   @x               0.5");
    }

    @ParameterizedTest
    @EnumSource
    void streams(Format format) {
        StringWriter out = new StringWriter();
        format.write(out, COLUMNS, rows -> {
            for (int row = 0; row < 2_000; row++) {
                rows.row(row, "name", row);
            }
            assertThat(out.toString()).contains("1000");
        });
    }

    @Test
    void aFileAppearsOnlyWhenComplete(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("out.csv");
        CsvFile.save(file, COLUMNS, rows -> {
            sample(rows);
            assertThat(file).doesNotExist();
        });
        assertThatThrownBy(() -> CsvFile.save(file, COLUMNS, rows -> rows.row("too few")))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(Files.readString(file)).isEqualTo("\uFEFF" + written(Format.CSV));
        assertThat(folder.toFile().list()).containsExactly("out.csv");
    }

    @Test
    void aMissingFolderIsNamed(@TempDir Path folder) {
        assertThatThrownBy(() -> CsvFile.save(folder.resolve("gone/out.csv"), COLUMNS, FormatTest::sample))
                .isInstanceOf(UpkeepException.class)
                .hasMessageContaining("gone");
    }
}
