package dev.upkeep.users;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexJobTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(25);

    private final Users users = shop.upkeep().users();
    private final IndexJob job = new IndexJob(10);

    @Test
    void followsNewRenamedAndDeletedUsersAndNothingElse() {
        shop.attach(TestApplication.USERS);
        assertThat(index(shop).indexed()).isEqualTo(25);
        assertThat(shop.rows("select 1 from pg_indexes where indexname = 'user_entries_by_key'"))
                .hasSize(1);
        shop.execute("""
                update customers set last_seen = now();
                insert into customers (id, name) values (100, 'Ada Lovelace');
                update customers set name = 'Grace Hopper' where id = 2;
                delete from customers where id = 3
                """);

        assertThat(users.indexStatus().backlog()).isEqualTo(3);
        assertThat(names(shop, "100")).containsExactly("Ada Lovelace");
        assertThat(names(shop, "c2@")).containsExactly("Grace Hopper");
        assertThat(names(shop, "c3@")).isEmpty();

        assertThat(index(shop)).isEqualTo(new IndexFigures(2, 1, 4, 0));
        assertThat(new IndexFigures(2, 1, 4, 3).summary())
                .isEqualTo(
                        "Indexed 2 users and removed 1 deleted user. Retried after 3 collisions with another session's words.");
        assertThat(index(shop).summary()).isEqualTo("No user has changed since the last run.");
        assertThat(names(shop, "hopp")).containsExactly("Grace Hopper");
        assertThat(names(shop, "customer")).hasSize(23);
        assertThat(index(shop)).isEqualTo(IndexFigures.NONE);
        assertThat(job.isDue(shop.database().sql())).isFalse();
    }

    @Test
    void deletedUsersDoNotUseUpTheLimit() {
        shop.attach(TestApplication.USERS);
        index(shop);
        shop.execute("delete from customers where id < 24");

        assertThat(users.search("cust", 2)).hasSize(2);
    }

    @Test
    void forgetsTheWordsThatOnlyADeletedUserHad() {
        shop.execute("insert into customers (id, name, email) values (100, 'Zoë Customer', 'zed@example.org')");
        shop.attach(TestApplication.USERS);
        index(shop);
        shop.execute("delete from customers where id = 100");
        index(shop);

        assertThat(shop.rows("select word from upkeep.words"))
                .containsExactlyInAnyOrder("c", "customer", "example", "org");
    }

    @Test
    void aPassContinuesWhereAnEarlierRunLeftIt() {
        shop.attach(TestApplication.USERS);
        shop.database().transaction(tx -> job.step(tx, 0, IndexFigures.NONE));
        shop.execute("update customers set name = 'Behind The Pass' where id = 1");
        assertThat(users.indexStatus().rebuilding()).isTrue();

        assertThat(index(shop).indexed()).isEqualTo(16);
        assertThat(names(shop, "behind")).hasSize(1);
        assertThat(users.indexStatus().rebuilding()).isFalse();
        assertThat(users.indexStatus().completeAsOf()).isNotNull();
    }

    @Test
    void readsEveryoneAgainAfterATruncateOrANewMapping() {
        shop.attach(TestApplication.USERS);
        index(shop);
        shop.execute("truncate customers; insert into customers (id, name, region) values (7, 'Ada', 'Wales')");
        assertThat(job.isDue(shop.database().sql())).isTrue();
        assertThat(index(shop).removed()).isEqualTo(24);

        shop.attach(TestApplication.USERS.replace("name = \"name\"", "name = [\"name\", \"region\"]"));
        index(shop);
        assertThat(names(shop, "wales")).containsExactly("Ada Wales");
    }

    @Test
    void anAdminIndexesAndAViewerSearchesOnTheirGrantsAlone() {
        shop.attach(TestApplication.USERS);
        Upkeep admin = as(Level.ADMIN);
        Upkeep viewer = as(Level.VIEWER);

        assertThat(admin.jobs().run(admin.users().indexJob()).state()).isEqualTo(RunState.SUCCEEDED);
        assertThat(viewer.users().search("customer", 100)).hasSize(25);
        assertThat(viewer.users().identity(new UserId("4")).map(Identity::tenant))
                .contains("region1");
        assertThat(viewer.users().indexStatus().isBehind()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "smallint, n",
        "uuid, md5(n::text)::uuid",
        "text collate \"und-x-icu\", chr(65 + n % 2 * 32) || '\"{' || n"
    })
    void worksWithEveryKindOfIdAndWithoutEmail(String type, String id) {
        try (TestApplication other = new TestApplication("create table people (id " + type + " primary key, name text);"
                + "insert into people select " + id + ", 'Person ' || n from generate_series(1, 30) n")) {
            other.attach("[users]\ntable = \"people\"\nid = \"id\"\nname = \"name\"\n");
            index(other);
            other.execute("delete from people where name = 'Person 1'");
            index(other);

            assertThat(names(other, "pers")).hasSize(29);
            assertThat(names(other, other.value("select id from people where name = 'Person 2'")))
                    .startsWith("Person 2");
            assertThat(names(other, "99999999")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyPartOfAnAddressAgreesWithPlainSqlAfterRandomChanges(int seed) {
        Random random = new Random(seed);
        shop.attach(TestApplication.USERS);
        for (int round = 0; round < 3; round++) {
            for (int change = 0; change < 30; change++) {
                int id = random.nextInt(40);
                shop.execute("delete from customers where id = " + id
                        + (random.nextInt(4) == 0
                                ? ""
                                : "; insert into customers (id, email) values (" + id + ", '" + address(random)
                                        + "')"));
            }
            index(shop);
        }
        for (String address : shop.rows("select email from customers where name is null")) {
            String part = address.substring(random.nextInt(3), 6 + random.nextInt(address.length() - 5));
            assertThat(users.search(part, 100).stream()
                            .map(match -> match.user().id().text()))
                    .as(part)
                    .containsExactlyInAnyOrderElementsOf(
                            shop.rows("select id from customers where strpos(email, '" + part + "') > 0"));
        }
    }

    private Upkeep as(Level level) {
        String role = shop.createRole(level.label());
        shop.upkeep().grants().grant(level, role);
        return shop.closeLater(Upkeep.open(shop.address(role)));
    }

    private static String address(Random random) {
        List<String> words = List.of("marion", "arion", "rosemary", "maria");
        return words.get(random.nextInt(4)) + List.of(".", "_", "7", "").get(random.nextInt(4))
                + words.get(random.nextInt(4)) + "@" + words.get(random.nextInt(4)) + ".net";
    }

    private IndexFigures index(TestApplication application) {
        Run run = new Jobs(application.database(), List.of(job)).run(job);
        assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        return Jobs.checkpoint(job, run);
    }

    private static List<String> names(TestApplication application, String text) {
        return application.upkeep().users().search(text, 100).stream()
                .map(match -> match.user().name())
                .toList();
    }
}
