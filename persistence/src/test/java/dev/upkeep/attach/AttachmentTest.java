package dev.upkeep.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.mapping.Mapping;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.testkit.CatalogPicture;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AttachmentTest {
    private static final Mapping EVERYTHING = MappingFile.parse("time_zone = 'UTC'\n" + TestApplication.EVERYTHING);

    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @Test
    void theScriptChangesNothingAndDefinesWhatAttachDoes() {
        List<String> before = CatalogPicture.of(shop);
        String script = shop.upkeep().attachment().script(EVERYTHING);
        assertThat(CatalogPicture.of(shop)).isEqualTo(before);

        shop.attach(TestApplication.EVERYTHING);

        assertThat(shop.rows("""
                select tgname from pg_trigger where not tgisinternal
                union all select proname from pg_proc where pronamespace = 'upkeep'::regnamespace
                union all select relname from pg_class where relnamespace = 'upkeep'::regnamespace and relkind = 'r'
                """)).isNotEmpty().allMatch(script::contains);
    }

    @Test
    void aMissingRightIsNamedAndLeavesNothing() {
        String role = shop.createRole("guest");
        Upkeep guest = shop.closeLater(Upkeep.open(shop.address(role)));

        assertRefused(guest, "may not create the schema upkeep");
        shop.execute("grant create on database " + shop.address().database() + " to " + role);
        assertRefused(guest, "lacks SELECT on public.customers.id");
        shop.execute("grant select on all tables in schema public to " + role);
        assertRefused(guest, "lacks TRIGGER on public.customers");
        shop.execute("grant trigger on all tables in schema public to " + role
                + "; alter table orders enable row level security");
        assertRefused(guest, "Row security on public.orders");
    }

    @Test
    void aPublicationForAllTablesRefusesNoWriteToUpkeepsOwn() {
        shop.attach(TestApplication.EVERYTHING);

        assertThat(shop.rows("""
        select relname from pg_class c where relnamespace = 'upkeep'::regnamespace and relkind = 'r'
          and relreplident <> 'f' and not exists (select from pg_index where indrelid = c.oid and indisprimary)
        """)).isEmpty();
    }

    @Test
    void aForeignSchemaIsLeftAlone() {
        shop.execute("create schema upkeep; create table upkeep.migrations (version text primary key)");

        assertRefused(shop.upkeep(), "holds something else");
        assertThatThrownBy(() -> shop.upkeep().detachment().check()).hasMessageContaining("not attached");
    }

    @Test
    void aFailureAfterTheMigrationsLeavesNothing() {
        shop.execute("alter table orders rename amount to \"$upkeep_capture$\"");
        List<String> before = CatalogPicture.of(shop);

        assertThatThrownBy(() -> shop.attach(TestApplication.EVERYTHING.replace("\"amount\"", "\"$upkeep_capture$\"")))
                .isInstanceOf(BadInputException.class);
        assertThat(CatalogPicture.of(shop)).isEqualTo(before);
    }

    @Test
    void idsFollowTheApplicationWhereTheyCan() {
        shop.execute("insert into activity (customer, happened_at) values (1, '2020-05-01')");
        shop.attach(TestApplication.EVERYTHING);
        shop.complete(ContributionCalendar.ROLLUP);

        retypeIds("text", "%s::text");
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("insert into activity (customer, happened_at) values ('x', '2020-05-01')");
        shop.complete(ContributionCalendar.ROLLUP);
        assertThat(shop.rows("select user_id, counted from upkeep.contributions order by 1"))
                .containsExactly("1|1", "x|1");

        retypeIds("uuid", "md5(%s)::uuid");
        assertRefused(shop.upkeep(), "now of type uuid");
    }

    @Test
    void anOpenWriterIsWaitedForWithoutQueueingAnyone() throws SQLException {
        Connection writer = shop.session();
        writer.setAutoCommit(false);
        TestDatabase.execute(writer, "insert into orders (customer, amount) values (1, 5)");
        Connection other = shop.session();
        TestDatabase.execute(other, "set lock_timeout = '1ms'");

        CompletableFuture<Void> attach = CompletableFuture.runAsync(() -> shop.attach(TestApplication.EVERYTHING));
        for (int sightings = 0; sightings < 30 && !attach.isDone(); ) {
            TestDatabase.execute(
                    other, "insert into orders (customer, amount) values (2, 1); update customers set name = 'n'");
            sightings += shop.rows("select from pg_stat_activity where datname = current_database() and state = 'idle'"
                            + " and query like 'select distinct on (virtualtransaction)%'")
                    .size();
        }
        assertThat(attach).isNotDone();
        writer.commit();

        assertThat(attach).succeedsWithin(Duration.ofMinutes(2));
    }

    @Test
    void givingUpNamesTheTransactionInTheWay() throws SQLException {
        Connection reader = shop.session();
        reader.setAutoCommit(false);
        TestDatabase.execute(reader, "select from orders");
        long orders = Long.parseLong(shop.value("select 'orders'::regclass::oid"));
        BriefLocks locks =
                BriefLocks.againstAll(shop.database(), List.of(orders)).within(Duration.ofSeconds(3));

        assertThatThrownBy(() -> locks.run(tx -> locks.define(tx, List.of(List.of("drop table orders")))))
                .hasMessageMatching("A long transaction \\(backend \\d+, on orders\\).*");
    }

    @Test
    void aTableThatWasRefusedIsLockedFirstInTheNextTry() throws SQLException {
        Connection writer = shop.session();
        writer.setAutoCommit(false);
        TestDatabase.execute(writer, "insert into orders (customer, amount) values (1, 1)");
        shop.execute("create sequence turns");
        BriefLocks locks = BriefLocks.againstWriters(shop.database(), List.of());
        List<List<String>> groups = Stream.of("customers", "orders")
                .map(table ->
                        List.of("lock table " + table, "create table " + table + "_turn as select nextval('turns')"))
                .toList();
        AtomicInteger tries = new AtomicInteger();

        locks.run(tx -> {
            if (tries.incrementAndGet() == 2) {
                TestDatabase.execute(writer, "rollback");
            }
            locks.define(tx, groups);
        });

        assertThat(shop.value("select (table orders_turn) < (table customers_turn)"))
                .isEqualTo("t");
    }

    private void retypeIds(String type, String conversion) {
        shop.execute("alter table customers alter id type " + type + " using " + conversion.formatted("id"));
        for (String table : List.of("orders", "activity", "messages")) {
            shop.execute("alter table " + table + " alter customer type " + type + " using "
                    + conversion.formatted("customer"));
        }
    }

    private void assertRefused(Upkeep upkeep, String words) {
        List<String> before = CatalogPicture.of(shop);
        assertThatThrownBy(() -> upkeep.attachment().attach(EVERYTHING))
                .isInstanceOf(UpkeepException.class)
                .hasMessageContaining(words);
        assertThat(CatalogPicture.of(shop)).isEqualTo(before);
    }
}
