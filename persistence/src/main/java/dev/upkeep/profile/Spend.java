package dev.upkeep.profile;

import dev.upkeep.lifetimevalue.CustomerInvoices.Invoice;
import dev.upkeep.lifetimevalue.RankedCustomer;
import java.util.List;

/**
 * What a user has bought.
 *
 * @param ranked whether there is a finished ranking; without one there are no standings
 * @param standings one for each currency, as of the last snapshot
 * @param invoices the newest, as they are now
 */
public record Spend(boolean ranked, List<RankedCustomer> standings, List<Invoice> invoices) {}
