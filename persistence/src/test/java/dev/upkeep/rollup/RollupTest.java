package dev.upkeep.rollup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.capture.UserChanges;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.jobs.Progress;
import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jooq.CommonTableExpression;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The cursor itself, with a ledger that keeps one row for each signed event. */
class RollupTest {
    private static final String MAPPING = TestApplication.USERS + TestApplication.EVENTS;

    @RegisterExtension
    final TestApplication app = new TestApplication(3);

    private final RollupJob job = new RollupJob("test", "Test", Section.EVENTS, new Tally(), Duration.ofMillis(200));

    private static final class Tally implements Ledger {
        @Override
        public int stepRows(DSLContext tx) {
            return 3;
        }

        @Override
        public List<CommonTableExpression<?>> add(DSLContext tx, Sources sources, Changes changes) {
            return List.of(DSL.name("tallied")
                    .as(DSL.insertInto(DSL.table("tally"))
                            .select(DSL.select(Feed.EVENT.USER_ID, Feed.EVENT.SIGN)
                                    .from(changes.all()))
                            .returningResult(DSL.one())));
        }

        @Override
        public boolean invalidate(DSLContext tx, Sources sources) {
            return false;
        }

        @Override
        public Optional<Progress> settle(DSLContext tx, Sources sources) {
            return Optional.empty();
        }
    }

    @BeforeEach
    void createTally() {
        app.execute("create table tally (customer bigint, sign integer)");
    }

    @Test
    void anOrdinaryInsertWritesNothingEvenWithARowInTheFarFuture() {
        app.execute("insert into activity (customer, happened_at) values (1, '2020-01-01'), (1, '2900-01-01')");
        app.attach(MAPPING);
        assertThat(rollUp()).containsExactly("1|2");
        app.execute("insert into activity (customer) values (2)");
        assertThat(app.value("select count(*) from upkeep.event_changes where op <> 'loan'"))
                .isEqualTo("0");
        assertThat(rollUp()).containsExactly("1|2", "2|1");
    }

    @Test
    void anOpenWriterIsNamedAndCountedOnceItCommits() {
        app.attach(MAPPING);
        Connection writer = app.session();
        TestDatabase.execute(writer, "begin; insert into activity (customer) values (1)");
        app.execute("insert into activity (customer) values (2)");
        assertThat(rollUp()).containsExactly("2|1");
        assertThat(app.upkeep().jobs().latest("test").orElseThrow().progress().message())
                .containsPattern("backend \\d+");
        TestDatabase.execute(writer, "commit");
        assertThat(rollUp()).containsExactly("1|1", "2|1");
    }

    @Test
    void aPreparedTransactionIsWaitedFor() {
        app.attach(MAPPING);
        String name = app.address().database();
        TestDatabase.execute(
                app.session(), "begin; insert into activity (customer) values (1); prepare transaction '" + name + "'");
        app.execute("insert into activity (customer) values (2)");
        List<String> before = rollUp();
        app.execute("commit prepared '" + name + "'");
        assertThat(before).containsExactly("2|1");
        assertThat(rollUp()).containsExactly("1|1", "2|1");
    }

    @Test
    void deletedAndTruncatedEventsCountOnce() {
        app.execute(
                "insert into activity (customer, happened_at) select 1, now() - n * interval '1 day' from generate_series(1, 10) n");
        app.attach(MAPPING);
        rollUp();
        app.execute("insert into activity (customer) values (2); delete from activity where id in (1, 11)");
        app.execute("insert into activity (customer) values (3); truncate activity");
        assertThat(rollUp()).containsExactly("1|10", "2|1", "3|1");
    }

    @Test
    void anEventThatMovesBetweenPartitionsCountsOnce() {
        app.execute("""
                drop table activity;
                create table activity (id serial, customer bigint, kind text, title text, happened_at timestamptz default now()) partition by list (customer);
                create table activity_1 partition of activity for values in (1);
                create table activity_2 partition of activity for values in (2);
                insert into activity (customer) values (1), (1)
                """);
        app.attach(MAPPING);
        rollUp();
        app.execute("create table activity_3 partition of activity default");
        app.execute("update activity set customer = 2 where id = 1; delete from activity_1");
        app.execute("insert into activity (customer) values (2), (3); truncate activity");
        assertThat(rollUp()).containsExactly("1|1", "2|2", "3|1");
    }

    @Test
    void captureFollowsARenamedColumn() {
        app.execute("insert into activity (customer) values (1), (1)");
        app.attach(MAPPING);
        rollUp();
        app.execute("alter table activity rename customer to author; update activity set author = 2 where id = 1");
        assertThatThrownBy(this::rollUp).hasMessageContaining("column customer");
        app.attach(TestApplication.USERS + TestApplication.EVENTS.replace("\"customer\"", "\"author\""));
        assertThat(rollUp()).containsExactly("1|1", "2|1");
    }

    @Test
    void onlyChangesToMappedUserColumnsAreQueued() {
        app.attach(MAPPING);
        app.execute(
                "update customers set last_seen = now(); update customers set name = 'Ada' where id = 2; delete from customers where id = 3; insert into customers (id) values (4)");
        assertThat(app.rows("select reader, user_id from upkeep.user_changes order by id"))
                .containsExactly("index|2", "index|3", "index|4");
        assertThat(UserChanges.INDEX.take(app.database().sql(), 2))
                .containsExactlyInAnyOrder(new UserId("2"), new UserId("3"));
        app.execute("truncate customers");
        assertThat(UserChanges.INDEX.isOverrun(app.database().sql())).isTrue();
    }

    private List<String> rollUp() {
        Run run = new Jobs(app.database(), List.of(job)).run(job);
        assertThat(run.state()).as(run.progress().message()).isEqualTo(RunState.SUCCEEDED);
        return app.rows("select customer, sum(sign) from tally group by 1 having sum(sign) <> 0 order by 1");
    }
}
