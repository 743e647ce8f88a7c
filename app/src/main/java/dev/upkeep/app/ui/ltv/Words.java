package dev.upkeep.app.ui.ltv;

import dev.upkeep.app.ui.kit.Messages;
import dev.upkeep.lifetimevalue.RankedCustomer;

/** The screen's messages, and the names that it gives to things without one. */
final class Words {
    static final Messages TEXT = Messages.of("ltv");

    private Words() {}

    static String name(RankedCustomer customer) {
        return customer.name().isBlank() ? TEXT.get("unnamed", customer.user().text()) : customer.name();
    }

    static String currency(String code) {
        return code.isEmpty() ? TEXT.get("currency.none") : code;
    }
}
