package dev.upkeep.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.access.Level;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.mapping.CatalogColumn;
import dev.upkeep.mapping.ColumnType;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each migration runs in a session that has already fired the triggers, and is rolled back for the next. */
class ApplicationMigrationsTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(0);

    @Test
    void noChangeToAMappedColumnIsBlockedOrFailsAWrite() throws SQLException {
        shop.execute("""
                alter table customers drop constraint customers_pkey, alter id drop not null;
                alter table orders alter id drop identity, drop constraint orders_pkey, alter id drop not null;
                alter table activity alter id drop identity, drop constraint activity_pkey, alter id drop not null;
                alter table messages alter id drop identity, drop constraint messages_pkey, alter id drop not null
                """);
        shop.attach(TestApplication.EVERYTHING);
        shop.upkeep().grants().grant(Level.ADMIN, shop.createRole("admin"));
        Connection session = shop.session();
        session.setAutoCommit(false);
        for (MappedTable mapped : shop.upkeep().mapped().sources().tables().values()) {
            String table = mapped.catalog().name();
            shop.execute("alter table " + table + " add spare int");
            for (CatalogColumn column : mapped.catalog().columns()) {
                for (String change : changes(column)) {
                    write(session, table);
                    TestDatabase.execute(session, "alter table " + table + " " + change);
                    write(session, table);
                    assertThatThrownBy(
                                    () -> MappedDatabase.verified(
                                            shop.database().sql(session), mapped.section()),
                                    change)
                            .hasMessageContaining("The column " + column.name() + " of public." + table);
                    session.rollback();
                }
            }
            write(session, table);
            TestDatabase.execute(session, "alter table " + table + " rename to renamed");
            write(session, "renamed");
            session.rollback();
        }
    }

    @Test
    void writesBetweenARenameAndTheNextAttachAreCounted() {
        shop.execute("insert into activity (customer, happened_at) values (1, '2020-05-01'), (1, '2020-05-03')");
        shop.attach(TestApplication.EVERYTHING);
        shop.complete(ContributionCalendar.ROLLUP);

        shop.execute("alter table activity rename customer to author; alter table activity rename to feed;"
                + " insert into feed (author, happened_at) values (2, '2020-05-02')");
        assertThatThrownBy(() -> shop.upkeep().jobs().run(ContributionCalendar.ROLLUP))
                .hasMessageContaining("public.activity");
        shop.attach(TestApplication.USERS
                + TestApplication.EVENTS.replace("activity", "feed").replace("customer", "author"));
        shop.complete(ContributionCalendar.ROLLUP);

        assertThat(shop.rows("select user_id, day, counted from upkeep.contributions order by day"))
                .containsExactly("1|2020-05-01|1", "2|2020-05-02|1", "1|2020-05-03|1");
    }

    private static List<String> changes(CatalogColumn column) {
        String name = column.name();
        String retype = "alter " + name + " drop default, alter " + name + " type %1$s using %2$s::%1$s, alter " + name
                + " set default %2$s::%1$s";
        return List.of(
                "rename " + name + " to other",
                "drop " + name,
                "drop " + name + ", add " + name + " boolean default true",
                retype.formatted("uuid", "md5('x')"),
                retype.formatted("int[]", "'{1}'"),
                column.type() == ColumnType.TEXT
                        ? retype.formatted("smallint", "1")
                        : retype.formatted("text", "'words'"),
                column.type() == ColumnType.TIMESTAMPTZ
                        ? retype.formatted("date", "now()")
                        : retype.formatted("real", "1.5"));
    }

    private static void write(Connection session, String table) {
        TestDatabase.execute(session, """
                insert into %1$s default values; update %1$s set spare = 1; delete from %1$s;
                insert into %1$s default values; truncate %1$s; insert into %1$s default values
                """.formatted(table));
    }
}
