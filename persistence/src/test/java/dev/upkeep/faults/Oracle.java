package dev.upkeep.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** What plain SQL says that the results must be, once the application rests and every job has run. */
final class Oracle {
    private static final String CUTOFF = "now() - interval '" + Shop.RETENTION_DAYS + " days'";
    private static final String DAY = "(happened_at at time zone 'Europe/Paris')::date";

    private final DSLContext sql;

    Oracle(DSLContext sql) {
        this.sql = sql;
    }

    void check() {
        same(
                "lifetime value",
                "select user_id, currency, total, invoices, last_invoice_at, name from upkeep.ltv_totals where invoices <> 0 or total <> 0",
                "select customer, currency, sum(amount), count(*), max(placed_at), c.name from orders"
                        + " left join customers c on c.id = customer where status = 'paid' group by customer, currency, c.name");
        same(
                "ranked customers",
                "select distinct user_id from upkeep.ltv_totals where name is not null",
                "select id from customers");
        same(
                "revenue",
                "select currency, sum(total) from upkeep.ltv_buckets group by 1",
                "select currency, sum(amount) from orders join customers c on c.id = customer where status = 'paid' group by 1");
        same(
                "calendar",
                "select user_id, day, counted from upkeep.contributions where counted <> 0",
                "select customer, " + DAY + ", count(*) from every_activity group by 1, 2");
        same(
                "calendar of all users",
                "select day, counted from upkeep.contribution_days where counted <> 0",
                "select " + DAY + ", count(*) from every_activity group by 1");
        same(
                "live events",
                "select id from activity where happened_at > " + CUTOFF,
                "select id from every_activity where not deleted and happened_at > " + CUTOFF);
        assertThat(sql.fetch("select id from activity where happened_at < " + CUTOFF + " - interval '2 days'"))
                .as("expired events")
                .isEmpty();
        same(
                "alerts",
                "select id from messages",
                "select id from every_message where coalesce(read_at, sent_at) > " + CUTOFF);
        same(
                "unviewed totals",
                "select t.user_id, t.unviewed from upkeep.alert_totals t join customers on id = user_id",
                "select customer, count(*) from messages join customers c on c.id = customer where read_at is null group by 1");
        same(
                "badges",
                "select id, unread from customers",
                "select id, (select count(*) from messages where customer = c.id and read_at is null) from customers c");
        same(
                "user index",
                "select user_id, word from upkeep.user_entries join upkeep.words on id = any(word_ids)",
                "select distinct id, unnest(string_to_array(name, ' ')) from customers");
    }

    private void same(String what, String actual, String expected) {
        assertThat(sql.fetchExists(DSL.table("(" + expected + ") rows")))
                .as("there are rows of %s", what)
                .isTrue();
        List<String> differences = sql.fetch("""
                (select 'wrong ' || a::text from ((%1$s) except all (%2$s)) a order by 1 limit 10) union all
                (select 'lacking ' || e::text from ((%2$s) except all (%1$s)) e order by 1 limit 10)
                """.formatted(actual, expected)).getValues(0, String.class);
        assertThat(differences).as(what).isEmpty();
    }
}
