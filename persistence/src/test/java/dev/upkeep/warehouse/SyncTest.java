package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.database.BadInputException;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.testkit.TestDatabase;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.pipeline.SyncCheckpoint;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.verify.Verification;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SyncTest {
    @RegisterExtension
    final Shop shop = new Shop();

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    @BeforeEach
    void connect() {
        shop.warehouse().connect(clickHouse.address(), false);
    }

    @Test
    void reportsFollowEveryKindOfChangeWithoutAnyMerge() {
        clickHouse.execute("SYSTEM STOP MERGES invoices");
        assertThat(shop.sync().rows(Stage.FEED_MODELS)).isEqualTo(40 + 500 + 300);
        shop.assertReportsAreExact();

        shop.execute("""
                insert into orders (customer, amount) values (1, 10.01);
                insert into orders (customer, amount, placed_at) values (2, 5, '2020-02-02Z'), (2, 6, null), (null, null, now());
                update orders set placed_at = placed_at + interval '3 months', amount = -amount where id in (1, 2);
                update orders set status = 'void' where id = 4;
                update orders set id = 9000 where id = 5;
                delete from orders where id between 10 and 19;
                update customers set region = 'moved' where id = 3;
                delete from customers where id = 6;
                insert into activity (customer) values (7);
                select upkeep.record_contribution(8, '2021-05-05Z');
                """);
        SyncCheckpoint changed = shop.sync();

        assertThat(changed.rows(Stage.FEED_MODELS)).isEqualTo(8 + 1 + 1 + 1);
        assertThat(changed.rows(Stage.REMOVE_DELETED)).isEqualTo(11 + 1);
        assertThat(clickHouse.rows("SELECT count() FROM invoices WHERE id = 1")).containsExactly("2");
        shop.assertReportsAreExact();
        assertThat(shop.warehouse().verify(false).agrees()).isTrue();
    }

    @Test
    void sendsNothingWhenNoMappedValueChanged() {
        shop.sync();
        shop.execute("insert into orders (customer, amount, placed_at) values (1, 7, now() + interval '1 year')");
        assertThat(shop.sync().rows(Stage.FEED_MODELS)).isOne();

        shop.execute("update customers set last_seen = now(); update orders set amount = amount");
        SyncCheckpoint idle = shop.sync();

        assertThat(idle.rows(Stage.FEED_MODELS)).isZero();
        assertThat(idle.rows(Stage.FEED_REPORTS)).isZero();
        assertThat(shop.warehouse().status(5).orElseThrow().waiting()).isZero();
        shop.assertReportsAreExact();
    }

    @Test
    void aFutureInvoiceThatIsDeletedAndComesBackIsSentAgain() {
        String insert = "insert into orders (id, customer, amount, placed_at) values (777, 1, 7, '2200-01-01Z')";
        shop.sync();
        for (String change : List.of(insert, "delete from orders where id = 777", insert)) {
            shop.execute(change);
            shop.sync();
            shop.assertReportsAreExact();
        }
    }

    @Test
    void aCommitThatComesAfterTheSyncHasPassedItsTimeIsNotMissed() {
        shop.sync();
        Connection late = shop.session();
        TestDatabase.execute(late, """
                begin;
                insert into orders (customer, amount) values (1, 123.45);
                update customers set region = 'late' where id = 2;
                select upkeep.record_contribution(3, '2019-01-05Z');
                """);
        shop.execute("insert into orders (customer, amount) values (2, 1)");
        shop.sync();
        shop.assertReportsAreExact();

        TestDatabase.execute(late, "commit");
        assertThat(shop.warehouse().status(5).orElseThrow().waiting()).isEqualTo(3);
        shop.sync();
        shop.assertReportsAreExact();
    }

    @Test
    void loadsAgainAfterATruncateANewZoneOrALostTable() {
        shop.sync();
        shop.execute("truncate orders; insert into orders (customer, amount) values (1, 2); truncate customers");
        shop.sync();
        shop.assertReportsAreExact();

        shop.execute("update orders set placed_at = '2024-01-31 23:30Z'");
        shop.sync();
        assertThat(shop.report(Report.REVENUE)).containsExactly("2024-02||EUR|2.00|1");
        shop.attach("UTC", Shop.MAPPING);
        shop.sync();
        assertThat(shop.report(Report.REVENUE)).containsExactly("2024-01||EUR|2.00|1");

        clickHouse.execute("DROP TABLE invoices SYNC");
        shop.finish(shop.warehouse().rerunFrom(Stage.FEED_REPORTS));
        assertThat(shop.report(Report.REVENUE)).containsExactly("2024-01||EUR|2.00|1");
    }

    @Test
    void verifyIgnoresWhatWaitsAndRepairsWhatDiffers() {
        assertThatThrownBy(() -> shop.warehouse().verify(false)).hasMessageContaining("warehouse sync");
        shop.sync();
        shop.execute("""
                update orders set amount = 1 where id = 100; delete from orders where id = 101;
                insert into orders (customer, amount) values (1, 1); update customers set region = 'x' where id = 1;
                select upkeep.record_contribution(1);
                """);
        Verification pending = shop.warehouse().verify(false);
        assertThat(pending.differences()).isEmpty();
        assertThat(pending.waiting()).isEqualTo(5);

        shop.execute("""
                alter table orders disable trigger user;
                update orders set amount = amount + 0.01 where id = 1; delete from orders where id = 2;
                alter table orders enable trigger user;
                """);
        clickHouse.execute("ALTER TABLE users UPDATE tenant = 'wrong' WHERE id = 9 SETTINGS mutations_sync = 1");
        clickHouse.execute("INSERT INTO contributions (user_id, day, total, version) VALUES (1, 3, 1, 1)");

        assertThat(shop.warehouse().verify(true).differences())
                .extracting(found -> found.model() == Model.USERS ? "users" : found.model() + " " + found.range())
                .containsExactly("users", "INVOICES 2023-02-02", "INVOICES 2023-02-03", "CONTRIBUTIONS 1970-01-04");
        shop.sync();
        assertThat(shop.warehouse().verify(false).agrees()).isTrue();
        shop.assertReportsAreExact();
    }

    @Test
    void refeedsOnlyTheDaysAskedForAndRerunsFromAStage() {
        shop.sync();
        clickHouse.execute("ALTER TABLE invoices UPDATE amount = 0 WHERE id IN (1, 300) SETTINGS mutations_sync = 1");

        SyncCheckpoint refed = shop.finish(shop.warehouse().refeed(LocalDate.of(2023, 2, 2), LocalDate.of(2023, 2, 3)));

        assertThat(refed.rows(Stage.FEED_MODELS)).isEqualTo(2);
        assertThat(clickHouse.rows("SELECT id FROM invoices FINAL WHERE amount = 0"))
                .containsExactly("300");

        SyncCheckpoint rerun = shop.finish(shop.warehouse().rerunFrom(Stage.REMOVE_DUPLICATES));
        assertThat(rerun.tally(Stage.FEED_MODELS)).isEmpty();
        assertThat(rerun.rows(Stage.FEED_REPORTS)).isPositive();
        assertThat(clickHouse.rows("SELECT count() FROM invoices")).containsExactly("500");

        shop.finish(shop.warehouse().reload());
        shop.assertReportsAreExact();
    }

    @Test
    void anAdminWhoOwnsNothingCanDoItAll() {
        String role = shop.createRole("admin");
        shop.upkeep().grants().grant(Level.ADMIN, role);
        Upkeep admin = shop.closeLater(Upkeep.open(shop.address(role)));
        admin.warehouse().disconnect();
        assertThat(enabledTriggers()).isEqualTo("1");
        assertThatThrownBy(admin.warehouse()::sync).isInstanceOf(BadInputException.class);

        admin.warehouse().connect(clickHouse.address(), false);
        for (String change :
                List.of("select 1", "delete from orders where id < 9; update customers set region = 'a'")) {
            shop.execute(change);
            Run run = admin.jobs().run(admin.warehouse().job());
            assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        }

        assertThat(admin.warehouse().verify(true).agrees()).isTrue();
        shop.assertReportsAreExact();
    }

    @Test
    void refusesTablesThatAreNotItsOwn() {
        try (Shop other = new Shop()) {
            assertThatThrownBy(() -> other.warehouse().connect(clickHouse.address(), false))
                    .hasMessageContaining("fed by another PostgreSQL database");
            other.warehouse().connect(clickHouse.address(), true);
        }
        assertThat(shop.upkeep().jobs().run(shop.warehouse().job()).progress().message())
                .contains("fed by another PostgreSQL database");

        clickHouse.execute("DROP TABLE upkeep_migrations SYNC");
        assertThatThrownBy(() -> shop.warehouse().connect(clickHouse.address(), true))
                .hasMessageContaining("that Upkeep did not make");
    }

    private String enabledTriggers() {
        return shop.value("select count(*) from pg_trigger where tgname like 'warehouse_follow%' and tgenabled <> 'D'");
    }
}
