package dev.upkeep.app.ui.kit;

import dev.upkeep.schema.UserId;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.NumberFormat;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Currency;
import java.util.Locale;

/** How numbers, money and times are written in the window. */
public final class Formats {
    /** Stands for a value that does not exist. */
    public static final String NONE = "—";

    private static final Messages TEXT = Messages.KIT;

    /** Slow to make, and an axis asks for it many times in each layout. */
    private static final ThreadLocal<NumberFormat> COMPACT = ThreadLocal.withInitial(() -> {
        NumberFormat format = NumberFormat.getCompactNumberInstance();
        format.setMaximumFractionDigits(2);
        return format;
    });

    private Formats() {}

    /** A user's name on one line, or their id when they have none. */
    public static String name(UserId user, String name) {
        return name.isBlank() ? TEXT.get("unnamed", user.text()) : name.replace('\n', ' ');
    }

    public static String number(long value) {
        return NumberFormat.getIntegerInstance().format(value);
    }

    /** A short form for axes, such as 1.2M. */
    public static String compact(double value) {
        return COMPACT.get().format(value);
    }

    /** A share between 0 and 1. */
    public static String percent(double share) {
        NumberFormat format = NumberFormat.getPercentInstance();
        format.setMaximumFractionDigits(1);
        return format.format(share);
    }

    /** An amount in major units, with its currency's own digits. An unknown code follows the amount as it is. */
    public static String money(BigDecimal amount, String currencyCode) {
        try {
            Currency currency = Currency.getInstance(currencyCode.toUpperCase(Locale.ROOT));
            int digits = currency.getDefaultFractionDigits() < 0 ? 2 : currency.getDefaultFractionDigits();
            return withDigits(currencyFormat(currency), digits).format(amount);
        } catch (IllegalArgumentException unknown) {
            return (withDigits(NumberFormat.getNumberInstance(), 2).format(amount) + " " + currencyCode).strip();
        }
    }

    public static String duration(Duration span) {
        if (span.toSeconds() < 1) {
            return TEXT.get("duration.millis", Math.max(0, span.toMillis()));
        }
        if (span.toMinutes() < 1) {
            return TEXT.get("duration.seconds", span.toSeconds() < 10 ? span.toMillis() / 1000.0 : span.toSeconds());
        }
        if (span.toHours() < 1) {
            return TEXT.get("duration.minutes", span.toMinutes(), span.toSecondsPart());
        }
        return span.toDays() < 1
                ? TEXT.get("duration.hours", span.toHours(), span.toMinutesPart())
                : TEXT.get("duration.days", span.toDays(), span.toHoursPart());
    }

    /** As "3 min ago" or "in 2 h", and as a date when it is over a month away. */
    public static String relative(Instant time, Instant now) {
        Duration span = Duration.between(time, now).abs();
        if (span.toMinutes() < 1) {
            return TEXT.get(time.isAfter(now.plusSeconds(5)) ? "time.soon" : "time.now");
        }
        if (span.toDays() > 30) {
            return written(time, DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM));
        }
        return TEXT.get(time.isAfter(now) ? "time.in" : "time.ago", roughly(span));
    }

    /** To the second, in this computer's zone, which it names. */
    public static String exact(Instant time) {
        return written(time, DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.LONG));
    }

    /** A sentence that was written for the command line, with its `commands` in quotation marks. */
    static String sentence(String text) {
        return text.replaceAll("`([^`]+)`", "“$1”");
    }

    public static String day(LocalDate day) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.MEDIUM).format(day);
    }

    private static String written(Instant time, DateTimeFormatter format) {
        // PostgreSQL's infinite timestamps arrive as instants that no calendar can write.
        if (Math.abs(time.getEpochSecond()) > Duration.ofDays(365L * 300_000).toSeconds()) {
            return time.isAfter(Instant.EPOCH) ? "∞" : "−∞";
        }
        return format.format(time.atZone(ZoneId.systemDefault()));
    }

    private static String roughly(Duration span) {
        if (span.toHours() < 1) {
            return TEXT.get("time.minutes", span.toMinutes());
        }
        return span.toDays() < 2 ? TEXT.get("time.hours", span.toHours()) : TEXT.get("time.days", span.toDays());
    }

    private static NumberFormat currencyFormat(Currency currency) {
        NumberFormat format = NumberFormat.getCurrencyInstance();
        format.setCurrency(currency);
        return format;
    }

    private static NumberFormat withDigits(NumberFormat format, int digits) {
        format.setMinimumFractionDigits(digits);
        format.setMaximumFractionDigits(digits);
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format;
    }
}
