package dev.upkeep.warehouse.clickhouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.testkit.TestDatabase;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DecimalEncoderTest {
    @RegisterExtension
    final TestDatabase database = new TestDatabase();

    @Test
    void everyNumberWithinTheLimitsKeepsItsValue() {
        Random random = new Random(7);
        String[] numbers = Stream.generate(
                        () -> new BigDecimal(new BigInteger(random.nextInt(127), random), random.nextInt(-12, 19)))
                .filter(number -> number.precision() - number.scale() <= 20)
                .map(number -> (random.nextBoolean() ? number : number.negate()).toPlainString())
                .limit(3000)
                .toArray(String[]::new);

        var sent = database.database()
                .sql()
                .fetch("select n, numeric_send(n::numeric) from unnest(?::text[]) n", (Object) numbers);

        assertThat(sent).hasSize(numbers.length).allSatisfy(row -> {
            DecimalEncoder encoder = new DecimalEncoder();
            ByteBuffer out = ByteBuffer.allocate(16);
            assertThat(encoder.encode(ByteBuffer.wrap(row.get(1, byte[].class)), out))
                    .isTrue();
            byte[] highFirst = ByteBuffer.allocate(16)
                    .putLong(out.getLong(8))
                    .putLong(out.getLong(0))
                    .array();
            assertThat(new BigDecimal(new BigInteger(highFirst), 18)).isEqualByComparingTo(row.get(0, String.class));
            assertThat(encoder.altered()).isEmpty();
        });
    }
}
