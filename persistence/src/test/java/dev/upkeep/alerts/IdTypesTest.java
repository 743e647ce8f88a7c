package dev.upkeep.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdTypesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "uuid | md5(n::text)::uuid | date",
                "varchar(20) | concat('\"{,} ', n) | timestamp",
                "smallint | n | timestamptz"
            })
    void prunesAsAnAdminWhoOwnsNothing(String idType, String id, String timeType) {
        try (TestApplication shop = new TestApplication("""
                create table customers (id %1$s primary key, name text, email text, region text, unread smallint);
                insert into customers (id) select %2$s from generate_series(1, 5) n;
                create table messages (id text, customer %1$s, body text, sent_at %3$s, read_at %3$s);
                insert into messages select id::text || age, id, '', now() - age * interval '1 day'
                from customers, unnest(array[1, 2, 40, 50]) age""".formatted(idType, id, timeType))) {
            shop.attach("Pacific/Auckland", TestApplication.USERS + TestApplication.BADGE + TestApplication.ALERTS);
            String role = shop.createRole("admin");
            shop.upkeep().grants().grant(Level.ADMIN, role);
            Upkeep admin = shop.closeLater(Upkeep.open(shop.address(role)));

            Run run = admin.jobs().runToEnd(admin.alerts().pruning().start(AlertShop.SETTINGS), new StopSignal());
            int marked = admin.alerts()
                    .ofUsers()
                    .markAllViewed(new UserId(shop.value("select id from customers order by 1")));

            assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
            assertThat(marked).isEqualTo(2);
            assertThat(shop.value("select count(*) from messages")).isEqualTo("10");
            assertThat(shop.rows("select unread from customers order by id")).containsExactly("0", "2", "2", "2", "2");
            assertThat(admin.alerts().totals().verify(wrong -> {})).isZero();
            assertThat(admin.alerts().ages().viewed()).isEqualTo(2);
        }
    }
}
