package dev.upkeep.app.ui.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.alerts.AlertAges;
import dev.upkeep.alerts.Retention;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgeBinsTest {
    private static final AlertAges AGES = new AlertAges(
            List.of(new AlertAges.Day(0, 500, 0), new AlertAges.Day(100, 499, 0), new AlertAges.Day(9_000, 1, 0)),
            false);

    @Test
    void aStrayOldAlertFallsInTheLastBinWithoutStretchingTheAxis() {
        AgeBins bins = AgeBins.of(AGES, AlertAges.Day::viewed, AgeBins.span(AGES, new Retention(30, 0)));

        assertThat(bins.span()).isEqualTo(120);
        assertThat(bins.counts()).startsWith(500L).endsWith(1L).contains(499L);
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 365, Retention.MOST_DAYS})
    void theAxisReachesPastAnyCutoff(int days) {
        assertThat(AgeBins.of(AGES, AlertAges.Day::viewed, AgeBins.span(AGES, new Retention(0, days)))
                        .span())
                .isGreaterThan(days);
    }
}
