package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.RunState;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.clickhouse.ClickHouse;
import dev.upkeep.warehouse.models.Models;
import dev.upkeep.warehouse.pipeline.Stage;
import dev.upkeep.warehouse.reports.ReportBuild;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reports that have had changes added to them, against those built from every row. */
class ReportBuildTest {
    private static final String CHANGES = """
            insert into orders (customer, amount) values (1, 10.01);
            update orders set placed_at = placed_at + interval '3 years' where id < 30;
            update customers set region = 'moved' where id = 3;
            """;

    @RegisterExtension
    final Shop shop = new Shop();

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    private String firstBuild = "";

    @BeforeEach
    void load() {
        shop.warehouse().connect(clickHouse.address(), false);
        shop.sync();
        firstBuild = lastFullBuild();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void addingRandomChangesGivesWhatARebuildGives(long seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 6; round++) {
            for (int write = random.nextInt(9); write >= 0; write--) {
                shop.writeSomething(random);
            }
            shop.sync();
            shop.assertReportsAreExact();
            if (random.nextBoolean()) {
                List.of("users", "invoices", "contributions", "upkeep_members")
                        .forEach(table -> clickHouse.execute("OPTIMIZE TABLE " + table + " FINAL"));
            }
        }
        assertThat(lastFullBuild()).isEqualTo(firstBuild);
        List<String> added = built();

        shop.finish(shop.warehouse().rerunFrom(Stage.FEED_REPORTS));

        assertThat(lastFullBuild()).isNotEqualTo(firstBuild);
        assertThat(built()).isEqualTo(added);
    }

    @Test
    void aBuildThatDiedHalfwayIsNotAddedTo() {
        shop.execute("update orders set amount = amount + 1 where id < 30");
        clickHouse.execute("ALTER TABLE activity ADD CONSTRAINT fault CHECK users < 0");
        assertThat(shop.upkeep().jobs().run(shop.warehouse().job()).state()).isEqualTo(RunState.FAILED);
        clickHouse.execute("ALTER TABLE activity DROP CONSTRAINT fault");

        shop.sync();

        shop.assertReportsAreExact();
        assertThat(clickHouse.rows("SELECT name FROM system.tables WHERE database = currentDatabase()"))
                .noneMatch(table -> table.startsWith("upkeep_build"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"upkeep_counted_invoices", "upkeep_members", "revenue"})
    void aTableThatWasEmptiedByHandIsNotAddedTo(String table) {
        clickHouse.execute("TRUNCATE TABLE " + table);
        shop.execute(CHANGES);

        shop.sync();

        shop.assertReportsAreExact();
    }

    @Test
    void aRepairUndoesWhatAWrongRowDidToTheReports() {
        clickHouse.execute("ALTER TABLE invoices UPDATE amount = 0 WHERE id = 100 SETTINGS mutations_sync = 1");
        shop.execute(CHANGES);
        shop.sync();

        assertThat(shop.warehouse().verify(true).differences()).hasSize(1);
        shop.sync();

        shop.assertReportsAreExact();
    }

    @Test
    void readsEveryRowWhenTheChangesDoNotFitInMemory() {
        clickHouse.execute("INSERT INTO invoices SELECT * REPLACE (4e15 AS version) FROM invoices");
        List<String> before = built();

        try (ClickHouse open = new ClickHouse(clickHouse.address(), "")) {
            shop.database().transaction(tx -> new ReportBuild(tx, open, Models.verified(tx)).update(100));
        }

        assertThat(lastFullBuild()).isNotEqualTo(firstBuild);
        assertThat(built()).isEqualTo(before);
    }

    /** Only a build in full replaces this table. */
    private String lastFullBuild() {
        return clickHouse
                .rows("SELECT uuid FROM system.tables WHERE database = currentDatabase() AND name = 'upkeep_members'")
                .get(0);
    }

    private List<String> built() {
        return Stream.of("revenue", "activity")
                .flatMap(report -> clickHouse.rows("SELECT * FROM " + report).stream())
                .sorted()
                .toList();
    }
}
