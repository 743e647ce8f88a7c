package dev.upkeep.lifetimevalue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.testkit.TestApplication;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The ranking by plain SQL, and as Upkeep lists it, in one form. */
final class Recount {
    private Recount() {}

    static void assertExact(TestApplication app) {
        List<String> listed = new ArrayList<>();
        Set<String> users = new TreeSet<>();
        app.upkeep().lifetimeValue().ranking().stream(null, null, Long.MAX_VALUE, row -> {
            users.add(row.user() + "|" + row.name());
            if (row.invoices() != 0 || row.total().signum() != 0) {
                listed.add(row.user() + "|" + row.currency() + "|" + row.total() + "|" + row.invoices() + "|"
                        + (row.lastInvoice() == null ? null : row.lastInvoice().getEpochSecond()));
            }
        });
        assertThat(listed).containsExactlyInAnyOrderElementsOf(app.rows("""
                select customer, coalesce(upper(currency), 'EUR'), coalesce(sum(amount), 0.00), count(*),
                  floor(extract(epoch from max(placed_at) filter (where isfinite(placed_at))))
                from orders where status = 'paid' and customer in (select id from customers) group by 1, 2
                """));
        assertThat(users).containsExactlyInAnyOrderElementsOf(app.rows("select id, name from customers"));
    }
}
