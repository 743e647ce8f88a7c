package dev.upkeep.faults;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.alerts.AlertPruning;
import dev.upkeep.alerts.Retention;
import dev.upkeep.contributions.EventRetention;
import dev.upkeep.jobs.Job;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.schedule.Recurrence;
import dev.upkeep.status.Feature;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;

/** The application under test. It keeps its own copy of events and alerts, which pruning does not touch. */
final class Shop {
    static final String OWNER = "shop";
    static final String ADMIN = "upkeep_admin";
    static final int CUSTOMERS = 300;
    static final int RETENTION_DAYS = 30;

    private static final String ROLES = "create role shop login; create role upkeep_admin login;"
            + " alter database postgres owner to shop; grant all on schema public to shop";

    private static final String COPIES = """
            create table every_activity (like activity, primary key (id), deleted boolean not null default false);
            create table every_message (like messages, primary key (id));
            create function copy_activity() returns trigger language plpgsql as $$ begin
              insert into every_activity values (new.*) on conflict (id)
                do update set customer = new.customer, happened_at = new.happened_at;
              return null;
            end $$;
            create function copy_message() returns trigger language plpgsql as $$ begin
              insert into every_message values (new.*) on conflict (id)
                do update set sent_at = new.sent_at, read_at = new.read_at;
              return null;
            end $$;
            create trigger copy after insert or update on activity for each row execute function copy_activity();
            create trigger copy after insert or update on messages for each row execute function copy_message();
            create function word(n bigint) returns text language sql
              return 'w' || translate(left(md5(n::text), 7), '0123456789', 'ghijklmnop');
            """;

    private static final String ROWS = """
            insert into customers (id, name) select n, word(n) || ' ' || word(n % 20) from generate_series(1, 250) n;
            insert into orders (customer, amount, currency, placed_at)
              select 1 + n % 280, n % 977 + 0.25, 'EUR', now() - n * interval '20 min' from generate_series(1, 3000) n;
            insert into activity (customer, happened_at)
              select 1 + n % 280, now() - n * interval '30 min' from generate_series(1, 3000) n;
            insert into messages (customer, sent_at, read_at)
              select 1 + n % 280, at, case when n % 3 = 0 then at end from generate_series(1, 4000) n,
                lateral (select now() - n % 4 / 2 * interval '90 days') sent (at);
            """;

    private Shop() {}

    /** Creates and attaches it, and has every job but the warehouse's run as often as can be. */
    static Upkeep open(CrashableServer server) throws SQLException {
        try (Connection superuser = server.connect("postgres");
                Connection owner = roles(server, superuser)) {
            TestDatabase.execute(owner, TestApplication.SCHEMA + COPIES + ROWS);
        }
        Upkeep upkeep = Upkeep.open(server.address(OWNER, "test"));
        upkeep.attachment().attach(MappingFile.parse("time_zone = \"Europe/Paris\"\n" + TestApplication.EVERYTHING));
        upkeep.grants().grant(Level.ADMIN, ADMIN);
        AlertPruning alerts = upkeep.alerts().pruning();
        alerts.save(alerts.settings().with(new Retention(RETENTION_DAYS, RETENTION_DAYS)));
        upkeep.eventPruning().save(new EventRetention(RETENTION_DAYS, false));
        jobs(upkeep).forEach(job -> upkeep.schedules().set(job, true, Recurrence.parse("1s")));
        return upkeep;
    }

    static List<String> jobs(Upkeep upkeep) {
        return upkeep.jobs().all().stream()
                .map(Job::name)
                .filter(job -> !Feature.WAREHOUSE.owns(job))
                .toList();
    }

    private static Connection roles(CrashableServer server, Connection superuser) throws SQLException {
        TestDatabase.execute(superuser, ROLES);
        return server.connect(OWNER);
    }
}
