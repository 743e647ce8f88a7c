package dev.upkeep.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.export.Format;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.output.BrokenWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultsTest {
    private final AtomicInteger written = new AtomicInteger();

    private void writeRefused(Format format, String reason) {
        new Results(new BrokenWriter(() -> new IOException(reason))).rows(format, List.of("n"), rows -> {
            while (written.incrementAndGet() < 100_000) {
                rows.row(written.get());
            }
        });
    }

    @ParameterizedTest
    @EnumSource
    void aClosedPipeEndsTheRowsQuietly(Format format) {
        writeRefused(format, "Broken pipe");
        assertThat(written).hasValueLessThan(2_000);
    }

    @ParameterizedTest
    @EnumSource
    void aFullDiskIsAFailure(Format format) {
        assertThatThrownBy(() -> writeRefused(format, "No space left on device"))
                .isInstanceOf(UpkeepException.class)
                .hasMessageContaining("No space left");
    }
}
