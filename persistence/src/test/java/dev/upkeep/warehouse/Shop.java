package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportFilter;
import dev.upkeep.warehouse.reports.Reports;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An application with two years of history, and PostgreSQL's own answer to each report. */
final class Shop extends TestApplication {
    static final String MAPPING = USERS + "created_at = \"joined\"\n" + INVOICES + EVENTS;

    private static final String ACTIVITY = """
            with active as (
              select customer, date_trunc('month', placed_at at time zone 'Europe/Paris') as month from orders
              where status = 'paid' and isfinite(placed_at)
              union select user_id, date_trunc('month', day::timestamp) from upkeep.contributions where counted > 0
              union select user_id, date_trunc('month', day::timestamp) from upkeep.recorded_contributions),
            members as (
              select id, coalesce(region, '') as tenant, coalesce(date_trunc('month', joined at time zone 'Europe/Paris'),
                (select min(month) from active where customer = id)) as cohort
              from customers)
            """;

    private static final List<String> WRITES = List.of(
            "insert into orders (customer, amount) values (#, #.25)",
            "insert into orders (customer, amount, placed_at) values (#, 3, now() + interval '# days')",
            "insert into orders (customer, amount, placed_at) values (#, 4, timestamptz '2023-06-01Z' + interval '# weeks')",
            "update orders set placed_at = placed_at - interval '# months' where id % 47 = #",
            "update orders set placed_at = placed_at + interval '# months', customer = # where id % 53 = #",
            "update orders set status = case status when 'paid' then 'void' else 'paid' end where id % 59 = #",
            "update orders set amount = amount + 0.01, currency = 'CHF' where id % 61 = #",
            "update orders set customer = nullif(customer, #), placed_at = null where id % 211 = # or customer = #",
            "update orders set placed_at = placed_at - interval '# years' where id % 199 = #",
            "update customers set joined = case when joined is null then now() - interval '# months' end where id % 13 = # % 13",
            "delete from activity where customer = # and id % 2 = 0",
            "delete from orders where customer = #",
            "delete from orders where id % 97 = #",
            "delete from orders where id = (select max(id) from orders)",
            "update customers set region = 'region' || # % 4 where id % 11 = # % 11",
            "delete from customers where id = #",
            "insert into customers (id, region) values (#, 'new') on conflict do nothing",
            "insert into activity (customer, happened_at) values (#, now() - interval '# weeks')",
            "select upkeep.record_contribution(#, now() - interval '# months')");

    Shop() {
        super(40);
        execute("""
                alter table customers add joined timestamptz;
                update customers set joined = timestamptz '2023-01-31 23:30Z' + id * interval '9 days' where id % 7 <> 0;
                update customers set region = null where id = 5;
                insert into orders (customer, amount, currency, status, placed_at)
                select n % 43, n * 1.07, (array['EUR', 'usd', null])[n % 3 + 1], (array['paid', 'paid', 'paid', 'void'])[n % 4 + 1],
                  timestamptz '2023-01-31 23:30Z' + n * interval '29 hours 0.000001 seconds'
                from generate_series(1, 500) n;
                insert into activity (customer, happened_at)
                select n % 37 + 1, timestamptz '2023-03-01Z' + n * interval '41 hours' from generate_series(1, 300) n;
                """);
        attach("Europe/Paris", MAPPING);
    }

    Warehouse warehouse() {
        return upkeep().warehouse();
    }

    void writeSomething(Random random) {
        execute(WRITES.get(random.nextInt(WRITES.size())).replace("#", Integer.toString(1 + random.nextInt(45))));
    }

    SyncCheckpoint sync() {
        return finish(warehouse().sync());
    }

    SyncCheckpoint finish(Run queued) {
        Run run = upkeep().jobs().runToEnd(queued, new StopSignal());
        assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        return Jobs.checkpoint(warehouse().job(), run);
    }

    List<String> report(Report report) {
        return report(warehouse().reports(), report, ReportFilter.EVERYTHING);
    }

    static List<String> report(Reports reports, Report report, ReportFilter filter) {
        List<String> rows = new ArrayList<>();
        reports.export(
                report,
                filter,
                cells -> rows.add(Stream.of(cells).map(String::valueOf).collect(Collectors.joining("|"))));
        return rows;
    }

    void assertReportsAreExact() {
        assertThat(report(Report.REVENUE)).containsExactlyInAnyOrderElementsOf(rows("""
                select case when isfinite(placed_at) then to_char(placed_at at time zone 'Europe/Paris', 'YYYY-MM') end,
                  coalesce(region, ''), coalesce(upper(currency), 'EUR'), coalesce(sum(amount), 0.00), count(*)
                from orders left join customers c on c.id = customer where status = 'paid' group by 1, 2, 3
                """));
        assertThat(report(Report.ACTIVE_USERS)).containsExactlyInAnyOrderElementsOf(rows(ACTIVITY + """
                select to_char(month, 'YYYY-MM'), tenant, count(*) from active join members on id = customer group by 1, 2
                """));
        assertThat(report(Report.COHORTS)).containsExactlyInAnyOrderElementsOf(rows(ACTIVITY + """
                select to_char(cohort, 'YYYY-MM'), tenant, to_char(month, 'YYYY-MM'),
                  (extract(year from age(month, cohort)) * 12 + extract(month from age(month, cohort)))::int,
                  (select count(*) from members m where m.cohort = seen.cohort and m.tenant = seen.tenant), sum(one)
                from (select cohort, tenant, month, 1 as one from active join members on id = customer where month >= cohort
                      union all select cohort, tenant, cohort, 0 from members where cohort is not null) seen
                group by cohort, tenant, month
                """));
    }
}
