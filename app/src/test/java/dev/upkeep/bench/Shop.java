package dev.upkeep.bench;

import dev.upkeep.database.Database;
import dev.upkeep.testkit.TestApplication;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** The generated application. Each table is filled and attached when an area first asks for it. */
final class Shop extends TestApplication {
    final int users;
    private final boolean uuids;
    private final boolean skewed;
    private final Set<String> sections = new LinkedHashSet<>(List.of(USERS + BADGE));
    private final List<String> someIds;

    /**
     * Fills the users.
     *
     * @param size {@code small}, {@code large} or a number of users
     * @param shape {@code even} or {@code skewed}, a hyphen, and {@code bigint} or {@code uuid}
     */
    Shop(String size, String shape) {
        super("select");
        users = switch (size) {
            case "small" -> 100_000;
            case "large" -> 1_000_000;
            default -> Integer.parseInt(size);
        };
        uuids = shape.endsWith("uuid");
        skewed = shape.startsWith("skewed");
        String version = value("show server_version");
        Report.heading(String.format(Locale.ROOT, "%,d users, %s, PostgreSQL %s", users, shape, version));
        fill("customers", """
                select %s as id, initcap(given) || ' ' || initcap(family) as name, given || '.' || family || n %% 100 || '@example.org' as email,
                  'region' || n %% 12 as region, 0 as unread
                from (select n, %s as given, %s as family from generate_series(1, %d) n offset 0) people
                """.formatted(id("n"), syllables(2), syllables(3), users), "");
        someIds = rows("select " + anyUser() + " from generate_series(1, 50000)");
    }

    String idType() {
        return uuids ? "uuid" : "bigint";
    }

    /** A user, as often as users appear in the tables. */
    String someUser() {
        return someIds.get(ThreadLocalRandom.current().nextInt(someIds.size()));
    }

    /** Invoices in time order, from an SQL expression of {@code n}. */
    String invoiceRows(int count, long firstId, String time) {
        return "select " + id("n + " + firstId) + " as id, " + anyUser()
                + " as customer, round(exp(random() * 6)::numeric, 2)::numeric(14, 2) as amount,"
                + " 'EUR'::text as currency, case when random() < 0.03 then 'refunded' else 'paid' end as status, "
                + time + " as placed_at"
                + " from generate_series(1, " + count + ") n";
    }

    void needInvoices() {
        need(
                INVOICES,
                () -> fill(
                        "orders",
                        invoiceRows(users * 10, 0, spread(users * 10, 1095)),
                        "create index on orders (placed_at); create index on orders (customer)"));
    }

    void needEvents() {
        need(
                EVENTS,
                () -> fill(
                        "activity",
                        "select " + id("n") + " as id, " + anyUser()
                                + " as customer, 'pushed'::text as kind, 'Change ' || n as title, "
                                + spread(users * 10, 1095) + " as happened_at from generate_series(1, " + users * 10
                                + ") n",
                        "create index on activity (happened_at); create index on activity (customer, happened_at)"));
    }

    void needAlerts() {
        need(ALERTS, this::refillAlerts);
    }

    /** The same alerts each time, about two thirds of them expired, none within hours of a cutoff; and true badges. */
    void refillAlerts() {
        execute(
                "create unlogged table if not exists first_messages as select id, customer, body, sent_at, case when random() < 0.7 then sent_at + interval '1 day' end as read_at"
                        + " from (select " + id("n") + " as id, " + anyUser() + " as customer, 'Alert ' || n as body,"
                        + " now() - (61 - n * 60::bigint / " + users * 5
                        + ") * interval '1 day' + interval '11 hours' - random() * interval '1 hour' as sent_at"
                        + " from generate_series(1, " + users * 5 + ") n) alerts");
        execute("""
                set local work_mem = '256MB';
                create table if not exists first_badges as
                  select c.id, count(m.id) as unread from customers c left join first_messages m on m.customer = c.id and read_at is null group by 1;
                update customers c set unread = b.unread from first_badges b where b.id = c.id and b.unread <> c.unread
                """);
        execute("vacuum analyze customers");
        fill(
                "messages",
                "table first_messages",
                "create index on messages (customer); create index on messages (read_at) where read_at is not null; create index on messages (sent_at) where read_at is null");
    }

    /** Fills every table and runs the jobs that the screens and commands read from. */
    void catchUp() {
        needInvoices();
        needEvents();
        needAlerts();
        upkeep().jobs().all().stream().filter(job -> job.isUnattended()).forEach(this::complete);
    }

    void attachAll() {
        attach("Europe/Paris", String.join("", sections));
    }

    /** Runs work after a checkpoint, so that none pays for another's writes. */
    double time(Runnable work) {
        try (Database superuser = Database.open(address("postgres"))) {
            superuser.sql().execute("checkpoint");
        }
        return Timing.once(work);
    }

    Connection applicationConnection() throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + address().port() + "/"
                        + address().database(),
                address().user(),
                "");
    }

    private void need(String section, Runnable fill) {
        if (sections.add(section)) {
            fill.run();
            attachAll();
        }
    }

    private void fill(String table, String query, String indexes) {
        execute("set local maintenance_work_mem = '512MB'; drop table if exists " + table + "; create table " + table
                + " as " + query + "; alter table " + table + " add primary key (id); " + indexes);
        execute("vacuum analyze " + table);
    }

    private String id(String number) {
        return uuids ? "md5((" + number + ")::text)::uuid" : "(" + number + ")::bigint";
    }

    private String anyUser() {
        return id("1 + floor(" + (skewed ? "power(random(), 3)" : "random()") + " * " + users + ")::bigint");
    }

    private static String spread(int rows, int days) {
        return "now() - interval '1 hour' - (1 - n::float8 / " + rows + ") * interval '" + days * 24 + " hours'";
    }

    /** Some syllables are much commoner than others, as in real names. */
    private static String syllables(int count) {
        String one =
                "('{ma,an,ri,el,jo,sa,li,ka,ber,to,mi,son,da,ne,vi,ro,chen,la,ste,ko,ha,win,du,pe,gar,yu,fa,zo,bri,ol,ti,mur,is,qua,len,wa,nor,si,dre,pa}'::text[])[1 + floor(power(random(), 1.6) * 40)::int]";
        return String.join(" || ", Collections.nCopies(count, one));
    }
}
