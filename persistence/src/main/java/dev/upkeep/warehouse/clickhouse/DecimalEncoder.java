package dev.upkeep.warehouse.clickhouse;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.Optional;

/**
 * Rewrites PostgreSQL's binary numeric (a count of base-10,000 digits, the weight of the first, a sign, a scale and
 * the digits) as a Decimal(38, 18).
 */
final class DecimalEncoder {
    private static final int SCALE = 18;
    private static final int PRECISION = 38;
    private static final int BASE = 10_000;
    private static final short NEGATIVE = 0x4000;
    private static final short NOT_A_NUMBER = (short) 0xC000;
    private static final short INFINITY = (short) 0xD000;
    private static final int DIGITS_IN_A_LONG = 4;

    /** By the weight of the last digit, from -4 to 0: what scales the digits to 18 decimals. */
    private static final long[] FACTORS = {
        100L, 1_000_000L, 10_000_000_000L, 100_000_000_000_000L, 1_000_000_000_000_000_000L
    };

    private Optional<String> altered = Optional.empty();

    /** Writes the number, rounded to 18 decimals, unless it is too large or no number at all. */
    boolean encode(ByteBuffer in, ByteBuffer out) {
        altered = Optional.empty();
        int count = Short.toUnsignedInt(in.getShort());
        int lastWeight = in.getShort() - count + 1;
        short sign = in.getShort();
        in.getShort();
        if (sign != 0 && sign != NEGATIVE) {
            altered = Optional.of(sign == NOT_A_NUMBER ? "NaN" : sign == INFINITY ? "infinity" : "-infinity");
            return false;
        }
        if (count > DIGITS_IN_A_LONG || lastWeight < -4 || lastWeight > 0) {
            return encodeAny(read(in, count, lastWeight, sign), out);
        }
        long digits = 0;
        for (int index = 0; index < count; index++) {
            digits = digits * BASE + in.getShort();
        }
        long signed = sign == NEGATIVE ? -digits : digits;
        long factor = FACTORS[lastWeight + 4];
        out.putLong(signed * factor).putLong(Math.multiplyHigh(signed, factor));
        return true;
    }

    /** The last number as text, if it did not arrive as it was. */
    Optional<String> altered() {
        return altered;
    }

    private boolean encodeAny(BigDecimal exact, ByteBuffer out) {
        BigDecimal rounded = exact.setScale(SCALE, RoundingMode.HALF_UP);
        boolean fits = rounded.precision() <= PRECISION;
        if (!fits || rounded.compareTo(exact) != 0) {
            altered = Optional.of(
                    exact.round(new MathContext(100)).stripTrailingZeros().toString());
        }
        if (fits) {
            BigInteger unscaled = rounded.unscaledValue();
            out.putLong(unscaled.longValue())
                    .putLong(unscaled.shiftRight(Long.SIZE).longValue());
        }
        return fits;
    }

    private static BigDecimal read(ByteBuffer in, int count, int lastWeight, short sign) {
        BigInteger digits = BigInteger.ZERO;
        for (int index = 0; index < count; index++) {
            digits = digits.multiply(BigInteger.valueOf(BASE)).add(BigInteger.valueOf(in.getShort()));
        }
        return new BigDecimal(sign == NEGATIVE ? digits.negate() : digits, -4 * lastWeight);
    }
}
