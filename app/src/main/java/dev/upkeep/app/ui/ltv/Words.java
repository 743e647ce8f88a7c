package dev.upkeep.app.ui.ltv;

import dev.upkeep.app.ui.kit.Messages;

/** The screen's messages, and how it names currencies. */
final class Words {
    static final Messages TEXT = Messages.of("ltv");

    private Words() {}

    static String currency(String code) {
        return code.isEmpty() ? TEXT.get("currency.none") : code;
    }
}
