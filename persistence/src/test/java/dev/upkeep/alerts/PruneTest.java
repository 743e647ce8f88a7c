package dev.upkeep.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Run;
import dev.upkeep.jobs.RunState;
import dev.upkeep.pruning.Batch;
import dev.upkeep.pruning.DryRun;
import dev.upkeep.pruning.PruneLimits;
import dev.upkeep.schema.UserId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PruneTest {
    @RegisterExtension
    final AlertShop shop = new AlertShop();

    private final Alerts alerts = shop.upkeep().alerts();

    @Test
    void deletesExactlyTheExpiredAlertsAndCorrectsEveryone() {
        shop.execute("""
                update customers set unread = 7 where id = 60;
                insert into messages (customer, sent_at, read_at) values (null, '2001-01-01', null), (1, null, null),
                  (2, '-infinity', null), (3, 'infinity', null), (4, '2001-01-01', now()), (5, now(), '-infinity'),
                  (55, now(), null), (999, now(), null)""");
        List<String> live = shop.load(6_000).live();
        long expired = 6_008L - live.size();

        Run run = shop.prune(AlertShop.SETTINGS);

        shop.assertPruned(run, live);
        assertThat(run.progress().done()).isEqualTo(expired);
        assertThat(shop.batches(run)).allMatch(batch -> batch.tally().rows() <= batch.size());
        assertThat(shop.batches(run).stream()
                        .mapToLong(batch -> batch.tally().rows())
                        .sum())
                .isEqualTo(expired);
        assertThat(shop.batches(run).stream().map(Batch::phase).distinct())
                .containsExactly("viewed", "unviewed", "recount");
        assertThat(alerts.totals().verify(wrong -> {})).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"n * interval '1 second'", "interval '0'"})
    void followsTheIndexWhenFewHaveExpiredAlsoThroughEqualTimes(String spread) {
        shop.execute("insert into messages (customer, read_at) select 1, now() from generate_series(1, 40000);"
                + "insert into messages (customer, read_at) select 2, now() - interval '20 days' - " + spread
                + " from generate_series(1, 3000) n");
        List<String> live = shop.load(0).live();

        shop.assertPruned(shop.prune(AlertShop.SETTINGS), live);
    }

    @Test
    void losesNoLiveRowOfAPartitionedTableWithoutIndexesToTwoPruners() {
        shop.execute("""
                drop table messages;
                create table messages (id uuid default gen_random_uuid(), customer integer, body text,
                  sent_at timestamp, read_at timestamp) partition by hash (customer);
                create table m0 partition of messages for values with (modulus 3, remainder 0);
                create table m1 partition of messages for values with (modulus 3, remainder 1);
                create table m2 partition of messages for values with (modulus 3, remainder 2)""");
        List<String> live = shop.load(9_000).live();

        CompletableFuture<Run> other = shop.pruneInBackground(AlertShop.SETTINGS);
        Run run = shop.prune(AlertShop.SETTINGS);

        shop.assertPruned(other.join(), live);
        shop.assertPruned(run, live);
        assertThat(shop.batches(other.join())).allMatch(batch -> batch.tally().rows() <= batch.size());
    }

    @Test
    void aBatchOfVeryManyUsersLeavesEveryonePending() {
        shop.execute("""
        insert into customers (id, unread) select n, 1 from generate_series(100, 40000) n;
        insert into messages (customer, sent_at) select n, now() - interval '40 days' from generate_series(100, 40000) n
        """);
        shop.load(100);
        shop.execute("""
        create table noted (everyone boolean);
        create function note() returns trigger language plpgsql as
          'begin insert into noted values (new.users is null); return null; end';
        create trigger note after insert on upkeep.alert_recounts for each row execute function note()
        """);
        List<String> live = shop.live();

        Run run = shop.prune(AlertShop.PATIENT);

        shop.assertPruned(run, live);
        long large = shop.batches(run).stream()
                .filter(batch -> batch.tally().rows() > 0 && batch.tally().users() > 5_000)
                .count();
        assertThat(large).isPositive();
        // Setting the retention and ending the deletes each note everyone too.
        assertThat(shop.rows("select from noted where everyone")).hasSize((int) large + 2);
    }

    @Test
    void deletesNothingUntilARetentionIsSet() {
        shop.load(300).complete(new PruneAlerts());
        assertThat(shop.value("select count(*) from messages")).isEqualTo("300");

        shop.prune(AlertShop.SETTINGS.with(new Retention(14, 0)));
        assertThat(shop.value("select count(*) from messages where read_at is null"))
                .isEqualTo("100");
        assertThat(shop.value("select count(*) from messages where read_at < now() - interval '14 days'"))
                .isEqualTo("0");
    }

    @Test
    void aDryRunCountsAndNamesForeignKeysAndChangesNothing() {
        shop.execute("""
                create table deliveries (id int primary key, message bigint references messages on delete cascade);
                create table receipts (delivery int references deliveries)""");
        int live = shop.load(600).live().size();

        DryRun dryRun = alerts.pruning().preview(AlertShop.SETTINGS).dryRun();

        assertThat(dryRun.rows()).isEqualTo(600 - live);
        assertThat(dryRun.passes()).allSatisfy(pass -> {
            assertThat(pass.oldest()).isBefore(pass.newest());
            assertThat(pass.samples()).hasSize(5);
        });
        assertThat(dryRun.references().stream().map(key -> key.table() + " " + key.effect()))
                .containsExactly("deliveries CASCADES", "receipts BLOCKS");
        assertThat(dryRun.warnings()).isEmpty();
        assertThat(alerts.pruning().settings().retention().keepsAll()).isTrue();
        assertThat(alerts.ages().expiredViewed(AlertShop.RETENTION)
                        + alerts.ages().expiredUnviewed(AlertShop.RETENTION))
                .isEqualTo(dryRun.rows());
    }

    @Test
    void neverResumesARunWithAHarsherRetention() {
        List<String> live = shop.load(600).live();
        Run harsh = alerts.pruning().start(AlertShop.SETTINGS.with(new Retention(1, 1)));
        shop.upkeep().jobs().pause(harsh.id());

        shop.assertPruned(shop.prune(AlertShop.SETTINGS), live);
        assertThat(shop.upkeep().jobs().get(harsh.id()).state()).isEqualTo(RunState.CANCELLED);
    }

    @Test
    void stopsAtItsBudgetUnderARateCapAndLeavesTheRecountDue() {
        shop.load(3_000);
        Run run = shop.prune(new AlertSettings(AlertShop.RETENTION, new PruneLimits(100, 40, 0, 1), ""));

        assertThat(run.state()).isEqualTo(RunState.STOPPED);
        assertThat(run.progress().message()).contains("time budget");
        assertThat(shop.batches(run)).allMatch(batch -> batch.tally().rows() <= 10);
        assertThat(alerts.backlog().expired())
                .isEqualTo(Long.parseLong(shop.value("select count(*) from messages where " + AlertShop.EXPIRED)));
        assertThat(new RecountAlerts().isDue(shop.database().sql())).isTrue();
        shop.complete(new RecountAlerts());
        shop.assertCounted();
    }

    @Test
    void restoresArchivedRowsExactlyAndOnlyOnce(@TempDir Path folder) {
        shop.execute("""
                alter table messages add extra jsonb default 'null', add "odd {0} ?" bytea default '\\x00ff',
                  add tags text[] default array['a"b', E'c\\nd', null], add twice bigint generated always as (customer * 2) stored,
                  alter id set generated always""");
        List<String> live = shop.load(2_500).live();
        List<String> before = shop.rows("select m::text from messages m order by id");
        shop.assertPruned(
                shop.prune(new AlertSettings(AlertShop.RETENTION, PruneLimits.DEFAULT, folder.toString())), live);

        assertThat(alerts.pruning().restore(folder).inserted()).isEqualTo(2_500 - live.size());
        assertThat(alerts.pruning().restore(folder).inserted()).isZero();
        assertThat(shop.rows("select m::text from messages m order by id")).isEqualTo(before);
    }

    @Test
    void deletesNothingThatItCannotArchive(@TempDir Path folder) throws IOException {
        String blocked =
                Files.createFile(folder.resolve("file")).resolve("below").toString();
        Run run = shop.load(300).prune(new AlertSettings(AlertShop.RETENTION, PruneLimits.DEFAULT, blocked));

        assertThat(run.state()).isEqualTo(RunState.FAILED);
        assertThat(run.progress().message()).contains("Cannot write the archive");
        assertThat(shop.value("select count(*) from messages")).isEqualTo("300");
    }

    @Test
    void aUserSeesTheSameBeforeAndAfterAndNeverMarksAnExpiredAlert() {
        UserId user = new UserId("4");
        shop.load(3_000);
        alerts.pruning().save(AlertShop.SETTINGS);
        List<UserAlerts.Alert> before = alerts.ofUsers().newest(user, 100);
        long unviewed = alerts.ofUsers().unviewed(user);
        String expired =
                shop.value("select id from messages where customer = 4 and read_at is null and " + AlertShop.EXPIRED);

        assertThat(alerts.ofUsers().markViewed(user, expired)).isFalse();
        shop.prune(AlertShop.SETTINGS);

        assertThat(alerts.ofUsers().newest(user, 100)).isNotEmpty().isEqualTo(before);
        assertThat((long) alerts.ofUsers().markAllViewed(user)).isPositive().isEqualTo(unviewed);
        shop.assertCounted();
    }

    @Test
    void verifyFindsWrongFiguresAndRepairMendsThem() {
        shop.load(600).prune(AlertShop.SETTINGS);
        shop.execute("""
                update customers set unread = 99 where id = 1; delete from customers where id = 4;
                insert into upkeep.alert_totals values (58, 3)""");
        List<String> wrong = new ArrayList<>();

        alerts.totals().verify(difference -> wrong.add(difference.user().text()));
        shop.finish(alerts.totals().repair());

        assertThat(wrong).contains("1", "58");
        shop.assertCounted();
    }
}
