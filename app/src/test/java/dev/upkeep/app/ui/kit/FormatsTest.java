package dev.upkeep.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class FormatsTest {
    private static final Instant NOW = Instant.parse("2025-03-01T12:00:00Z");

    @Test
    void moneyHasItsCurrencysOwnDigits() {
        assertThat(digits(Formats.money(new BigDecimal("1234.5"), "eur"))).isEqualTo("123450");
        assertThat(digits(Formats.money(new BigDecimal("1234"), "JPY"))).isEqualTo("1234");
        assertThat(digits(Formats.money(new BigDecimal("1.234"), "KWD"))).isEqualTo("1234");
        assertThat(Formats.money(BigDecimal.ONE, "points")).endsWith("00 points");
    }

    @Test
    void timesAreRelativeInBothDirections() {
        assertThat(Formats.relative(NOW.minusSeconds(200), NOW)).isEqualTo("3 min ago");
        assertThat(Formats.relative(NOW.plusSeconds(7300), NOW)).isEqualTo("in 2 h");
        assertThat(Formats.relative(NOW.plusSeconds(1), NOW)).isEqualTo("just now");
        assertThat(Formats.relative(Instant.MAX, NOW)).isEqualTo("∞");
        assertThat(Formats.duration(Duration.ofSeconds(3725))).isEqualTo("1 h 2 min");
    }

    private static String digits(String text) {
        return text.replaceAll("\\D", "");
    }
}
