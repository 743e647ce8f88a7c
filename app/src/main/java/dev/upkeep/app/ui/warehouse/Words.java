package dev.upkeep.app.ui.warehouse;

import dev.upkeep.app.ui.kit.Messages;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The screen's messages, and how it writes months and tenants. */
final class Words {
    static final Messages TEXT = Messages.of("warehouse");

    private static final DateTimeFormatter MONTH = DateTimeFormatter.ofPattern("MMM yyyy", Locale.getDefault());

    private Words() {}

    static String month(YearMonth month) {
        return MONTH.format(month);
    }

    static String tenant(String tenant) {
        return tenant.isEmpty() ? TEXT.get("tenants.none") : tenant;
    }
}
