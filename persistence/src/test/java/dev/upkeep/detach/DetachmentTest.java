package dev.upkeep.detach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.database.Database;
import dev.upkeep.doctor.Doctor;
import dev.upkeep.mapping.MappingFile;
import dev.upkeep.testkit.CatalogPicture;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class DetachmentTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    @TempDir
    Path folder;

    private final String admin = shop.createRole("admin");
    private final String viewer = shop.createRole("viewer");

    @Test
    void theCatalogIsAsBefore() {
        withEarlierGrantsAndMissingIndexes();
        List<String> before = CatalogPicture.of(shop);

        useEverything();
        assertThat(CatalogPicture.of(shop)).isNotEqualTo(before);
        assertThat(detach()).isEmpty();

        assertThat(CatalogPicture.of(shop)).isEqualTo(before);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void pgDumpIsAsBefore() throws InterruptedException {
        withEarlierGrantsAndMissingIndexes();
        Optional<String> before = dump();
        assumeTrue(before.isPresent(), "no pg_dump that fits the server");

        useEverything();
        detach();

        assertThat(dump()).isEqualTo(before);
    }

    @Test
    void aRoleThatOwnsNoTableAttachesInASchemaMadeForIt() {
        String upkeep = shop.createRole("upkeep");
        shop.execute("grant select, trigger on all tables in schema public to " + upkeep
                + "; create table parts (id bigint, customer bigint, at timestamptz) partition by range (at);"
                + " grant select, trigger on parts to " + upkeep);
        try (Database superuser = Database.open(shop.address("postgres"))) {
            superuser.sql().execute("create schema upkeep authorization " + upkeep);
        }
        List<String> before = CatalogPicture.of(shop);
        Upkeep guest = shop.closeLater(Upkeep.open(shop.address(upkeep)));

        guest.attachment()
                .attach(MappingFile.parse("time_zone = 'UTC'\n" + TestApplication.USERS
                        + "[events]\ntable = 'parts'\nid = 'id'\nuser_id = 'customer'\ncreated_at = 'at'"));
        shop.execute(
                "create table part partition of parts default; insert into parts values (1, 1, now()); drop table part");
        assertThatThrownBy(() -> guest.grants().grant(Level.VIEWER, viewer)).hasMessageContaining("WITH GRANT OPTION");
        assertThatThrownBy(this::detach).hasMessageContaining("Only the role " + upkeep);
        guest.detachment().detach(folder.resolve("history.csv"));

        assertThat(CatalogPicture.of(shop)).isEqualTo(before);
    }

    @Test
    void historyThatNoEventBacksIsSavedFirst() throws IOException {
        shop.execute(
                "insert into activity (customer, happened_at) values (1, '2020-05-01'), (1, '2020-05-01'), (2, '2020-05-02')");
        shop.attach(TestApplication.EVERYTHING);
        shop.complete(ContributionCalendar.ROLLUP);
        shop.execute("delete from activity where customer = 1");

        Detachment.SavedHistory saved = detach().orElseThrow();

        assertThat(Files.readAllLines(saved.file())).hasSize(2).endsWith("1,2020-05-01,2");
    }

    @Test
    void aViewOnUpkeepsTablesIsNotDroppedAlong() {
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("create view busy_days as select * from upkeep.contributions");

        assertThatThrownBy(this::detach).hasMessageContaining("view busy_days");
        assertThat(shop.rows("select * from busy_days")).isEmpty();
    }

    @Test
    void noWriteFailsWhileUpkeepComesAndGoes() {
        AtomicBoolean done = new AtomicBoolean();
        List<CompletableFuture<Void>> writers = Stream.of(
                        "insert into orders (customer, amount) values (1, 1); update customers set name = name || '' where id = 1",
                        "update customers set email = now()::text where id = 2; insert into activity (customer) values (2)")
                .map(writes -> {
                    Connection session = shop.session();
                    return CompletableFuture.runAsync(
                            () -> {
                                while (!done.get()) {
                                    TestDatabase.execute(session, writes + "; select pg_sleep(0.01)");
                                }
                            },
                            task -> new Thread(task).start());
                })
                .toList();

        try {
            shop.attach(TestApplication.EVERYTHING);
            shop.attach(TestApplication.USERS + TestApplication.INVOICES);
            detach();
        } finally {
            done.set(true);
        }

        assertThat(writers).allSatisfy(writer -> assertThat(writer).succeedsWithin(Duration.ofMinutes(1)));
    }

    @Test
    void itWorksAfterTheApplicationHasMigrated() {
        shop.attach(TestApplication.EVERYTHING);
        shop.upkeep().grants().grant(Level.ADMIN, admin);
        shop.execute(
                "alter table orders rename to sales; drop table activity; alter table messages rename body to words");

        detach();

        assertThat(CatalogPicture.of(shop)).noneMatch(line -> line.contains("upkeep") || line.contains(admin));
        assertThatThrownBy(this::detach).hasMessageContaining("not attached");
    }

    private void withEarlierGrantsAndMissingIndexes() {
        shop.execute("""
                create schema crm; alter table customers set schema crm;
                drop index orders_placed_at_idx, messages_read_at_idx;
                grant select (body) on messages to %1$s, %2$s; grant delete on activity to %1$s;
                grant select on orders to %2$s; grant select (name) on crm.customers to public;
                alter default privileges grant select on tables to %2$s
                """.formatted(admin, viewer));
    }

    private void useEverything() {
        String mapping = TestApplication.EVERYTHING.replace("\"customers\"", "\"crm.customers\"");
        shop.attach(mapping);
        shop.upkeep().grants().grant(Level.ADMIN, admin);
        shop.upkeep().grants().grant(Level.VIEWER, viewer);
        Doctor doctor = shop.upkeep().doctor();
        assertThat(doctor.examine().missingIndexes()).hasSize(2).allSatisfy(doctor::build);
        shop.attach(mapping);
        shop.complete(ContributionCalendar.ROLLUP);
    }

    private Optional<Detachment.SavedHistory> detach() {
        return shop.upkeep().detachment().detach(folder.resolve("history.csv"));
    }

    /** Recent versions put a random key in the lines that start with a backslash. */
    private Optional<String> dump() throws InterruptedException {
        try {
            Process dump = new ProcessBuilder(
                            "pg_dump", "--create", shop.address().toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String text = new String(dump.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return dump.waitFor() == 0
                    ? Optional.of(text.replaceAll("(?m)^\\\\(un)?restrict .*$", ""))
                    : Optional.empty();
        } catch (IOException notInstalled) {
            return Optional.empty();
        }
    }
}
