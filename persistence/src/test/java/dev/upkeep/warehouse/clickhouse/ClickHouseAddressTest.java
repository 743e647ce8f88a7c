package dev.upkeep.warehouse.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClickHouseAddressTest {
    @Test
    void fillsInWhatIsLeftOut() {
        assertThat(ClickHouseAddress.parse("http://localhost", ""))
                .isEqualTo(new ClickHouseAddress("http://localhost:8123", "default", "upkeep", ""));
        assertThat(ClickHouseAddress.parse(" HTTPS://ana@[::1]/shop/", "main"))
                .isEqualTo(new ClickHouseAddress("https://[::1]:8443", "ana", "shop", "main"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://ana:s3cret@localhost",
                "http://localhost?password=s3cret",
                "http://ana:s3cret^@localhost",
                "clickhouse://localhost:9000",
                "localhost:8123",
                "http://localhost:99999",
                "http://localhost/a-b",
                ""
            })
    void refusesWithoutRepeatingASecret(String url) {
        assertThatThrownBy(() -> ClickHouseAddress.parse(url, ""))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("s3cret")
                .hasNoCause();
    }
}
