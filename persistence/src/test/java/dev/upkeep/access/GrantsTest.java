package dev.upkeep.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.audit.AuditLog;
import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.testkit.CatalogPicture;
import dev.upkeep.testkit.TestApplication;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class GrantsTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private final String staff = shop.createRole("staff");
    private final Grants grants = shop.upkeep().grants();
    private final Upkeep asStaff = shop.closeLater(Upkeep.open(shop.address(staff)));

    @Test
    void aViewerReadsTheMappedColumnsAndWritesNothing() {
        shop.attach(TestApplication.EVERYTHING);
        grants.grant(Level.VIEWER, staff);

        assertThat(asStaff.isAdmin()).isFalse();
        assertThat(asStaff.database().sql().fetch("select id, name, email from customers"))
                .hasSize(3);
        assertThat(asStaff.audit().before(Long.MAX_VALUE, 1).get(0).action()).isEqualTo("granted");
        assertRefused(
                "select last_seen from customers",
                "update customers set unread = 1",
                "delete from messages",
                "select setval('upkeep.invoices_fence', 1)",
                "insert into upkeep.audit_log (action, subject) values ('a', 'b')");
        assertThat(shop.rows(
                        "select relname from pg_class where relnamespace = 'upkeep'::regnamespace and relkind = 'r'"
                                + " and has_table_privilege('" + staff + "', oid, 'insert, update, delete, truncate')"))
                .isEmpty();
    }

    @Test
    void aLevelDoesNotTakeRecordingAwayFromTheApplication() {
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("grant usage on schema upkeep to " + staff
                + "; grant execute on function upkeep.record_contribution to " + staff);

        assertThatThrownBy(() -> grants.grant(Level.VIEWER, staff)).hasMessageContaining("record_contribution by hand");
        shop.attach(TestApplication.EVERYTHING);
        assertThat(asStaff.database().sql().fetch("select upkeep.record_contribution(1)"))
                .hasSize(1);
    }

    @Test
    void anAdminWorksButCannotRewriteTheRecord() {
        shop.attach(TestApplication.EVERYTHING);
        grants.grant(Level.ADMIN, staff);

        assertThat(asStaff.isAdmin()).isTrue();
        asStaff.database().sql().execute("select tableoid, ctid from activity for update; delete from messages");
        AuditLog.write(asStaff.database().sql(), "changed", "a setting", "");
        assertThat(shop.upkeep().audit().before(Long.MAX_VALUE, 1).get(0).role())
                .isEqualTo(staff);
        assertRefused(
                "insert into upkeep.audit_log (role, action, subject) values ('boss', 'a', 'b')",
                "insert into upkeep.audit_log (at, action, subject) values (now(), 'a', 'b')",
                "update upkeep.audit_log set detail = ''",
                "truncate upkeep.audit_log",
                "select setval('upkeep.audit_log_id_seq', 1)",
                "delete from upkeep.mapping",
                "delete from upkeep.granted_roles",
                "drop table upkeep.runs",
                "update customers set name = 'x'",
                "delete from orders",
                "select last_seen from customers");
        assertThatThrownBy(() -> asStaff.grants().grant(Level.ADMIN, staff)).hasMessageContaining("Only the role");
    }

    @Test
    void defaultPrivilegesGiveAStrangerNothing() {
        for (String objects : List.of("tables", "sequences", "functions", "schemas")) {
            shop.execute("alter default privileges grant all on " + objects + " to " + staff + ", public");
        }
        shop.attach(TestApplication.EVERYTHING);

        assertRefused("select from upkeep.runs");
        assertThat(shop.rows("""
                select relname from pg_class, aclexplode(relacl) where relnamespace = 'upkeep'::regnamespace and grantee <> relowner
                union all select proname from pg_proc, aclexplode(coalesce(proacl, acldefault('f', proowner)))
                where pronamespace = 'upkeep'::regnamespace and grantee <> proowner
                """)).isEmpty();
    }

    @Test
    void attachingAgainFollowsTheMappingAndKeepsGrantsMadeByHand() {
        String application = shop.createRole("application");
        shop.attach(TestApplication.USERS);
        grants.grant(Level.VIEWER, staff);
        shop.execute("create table upkeep.later (n int); grant select on upkeep.runs to " + application);

        shop.attach(TestApplication.USERS.replace("email = \"email\"\n", "") + TestApplication.INVOICES);

        asStaff.database().sql().execute("select amount from orders, upkeep.later");
        assertRefused("select email from customers");
        assertThat(shop.value("select has_table_privilege('" + application + "', 'upkeep.runs', 'select')"))
                .isEqualTo("t");
    }

    @Test
    void revokingLeavesEarlierGrantsAndFollowsRenames() {
        shop.execute("grant select (body) on messages to " + staff + "; grant select on orders to " + staff);
        shop.attach(TestApplication.EVERYTHING);
        grants.grant(Level.ADMIN, staff);
        grants.grant(Level.VIEWER, staff);
        assertRefused("delete from messages");
        shop.execute("alter table customers rename to people; alter table people rename email to address;"
                + " alter table people drop region");

        grants.revoke(staff);

        asStaff.database().sql().execute("select body, amount from messages, orders");
        assertRefused(
                "select address from people",
                "select from people",
                "select id from messages",
                "select from upkeep.runs");
        assertThat(grants.all()).isEmpty();
    }

    @Test
    void aRenamedRoleKeepsItsLevelAndCanBeRevoked() {
        List<String> before = CatalogPicture.of(shop);
        shop.attach(TestApplication.EVERYTHING);
        grants.grant(Level.ADMIN, staff);
        Database superuser = shop.closeLater(Database.open(shop.address("postgres")));
        superuser.sql().execute("alter role " + staff + " rename to " + staff + "2");
        try {
            assertThat(grants.all()).containsExactly(new Grant(staff + "2", Level.ADMIN));
            grants.revoke(staff + "2");
            assertThat(CatalogPicture.of(shop))
                    .containsAll(before.stream()
                            .filter(line -> line.startsWith("column"))
                            .toList());
        } finally {
            superuser.sql().execute("alter role " + staff + "2 rename to " + staff);
        }
        assertRefused("select from customers", "delete from messages");
    }

    @Test
    void whenTheNumbersAreStaleAsInARestoredDumpTheNamesStand() {
        shop.attach(TestApplication.EVERYTHING);
        grants.grant(Level.ADMIN, staff);
        shop.execute("update upkeep.granted_roles set recorded_in = 0, role_oid = 10;"
                + " update upkeep.lent_privileges set object_oid = -object_oid, column_number = column_number + 100");

        grants.revoke(staff);

        assertThat(CatalogPicture.of(shop)).noneMatch(line -> line.contains(staff));
    }

    @Test
    void aWrongRoleIsNamed() {
        shop.attach(TestApplication.USERS);

        assertThatThrownBy(() -> grants.grant(Level.VIEWER, staff + "x"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("nearest match is \"" + staff);
        assertThatThrownBy(() -> grants.grant(Level.VIEWER, "public")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> grants.grant(Level.VIEWER, shop.address().user()))
                .hasMessageContaining("owner's rights");
        assertThatThrownBy(() -> grants.revoke(staff)).hasMessageContaining("granted nothing");
    }

    private void assertRefused(String... statements) {
        for (String statement : statements) {
            assertThatThrownBy(() -> asStaff.database().sql().execute(statement), statement)
                    .matches(failure -> SqlFailure.of(failure) == SqlFailure.PRIVILEGE, statement);
        }
    }
}
