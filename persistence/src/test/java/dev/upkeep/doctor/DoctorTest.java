package dev.upkeep.doctor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.doctor.Finding.Severity;
import dev.upkeep.doctor.Finding.Topic;
import dev.upkeep.testkit.TestApplication;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DoctorTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(3);

    private final Doctor doctor = shop.upkeep().doctor();

    @Test
    void eachKindOfDamageIsNamed() {
        String viewer = shop.createRole("viewer");
        shop.attach(TestApplication.EVERYTHING);
        shop.upkeep().grants().grant(Level.VIEWER, viewer);
        Doctor asViewer = shop.closeLater(Upkeep.open(shop.address(viewer))).doctor();
        assertThat(asViewer.examine().count(Severity.FAULT)).isZero();
        assertThat(asViewer.examine().missingIndexes()).isEmpty();

        shop.execute("alter table orders disable trigger user; drop trigger upkeep_events on activity;"
                + " alter table messages rename read_at to seen_at; revoke select (email) on customers from " + viewer);

        assertThat(details(Severity.FAULT))
                .satisfiesExactly(
                        detail -> assertThat(detail).contains("read_at of public.messages"),
                        detail -> assertThat(detail).contains("on orders is disabled"),
                        detail -> assertThat(detail).contains("on activity is missing"),
                        detail -> assertThat(detail).contains("lacks SELECT on public.customers.email"));
        shop.attach(TestApplication.EVERYTHING.replace("read_at", "seen_at"));
        assertThat(details(Severity.FAULT)).isEmpty();
    }

    @Test
    void aNewerSchemaIsAFaultAndIsNotWrittenTo() {
        shop.attach(TestApplication.EVERYTHING);
        shop.execute(
                "insert into upkeep.migrations values (999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'x', now(), 0, true)");

        assertThat(details(Severity.FAULT)).singleElement().asString().contains("newer Upkeep");
        assertThatThrownBy(() -> shop.upkeep().jobs().run(ContributionCalendar.ROLLUP))
                .hasMessageContaining("newer Upkeep");
        assertThatThrownBy(() -> shop.attach(TestApplication.USERS)).hasMessageContaining("newer Upkeep");
        assertThatThrownBy(() -> shop.upkeep().detachment().check()).hasMessageContaining("newer Upkeep");
    }

    @Test
    void partitionsAreIndexedOneByOneAndOnlyOnRequest() {
        shop.execute("""
                drop table activity;
                create table activity (id bigint, customer bigint, kind text, title text, happened_at timestamptz)
                  partition by range (happened_at);
                create table old partition of activity for values from (minvalue) to ('2020-01-01');
                create index on old (happened_at)
                """);
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("create table recent partition of activity default");

        assertThat(details(Severity.WARNING))
                .anyMatch(detail -> detail.contains("TRUNCATE of recent"))
                .anyMatch(detail -> detail.contains("each rollup") && detail.contains("public.recent"));
        assertThat(doctor.examine().missingIndexes()).hasSize(3).allSatisfy(doctor::build);
        assertThat(doctor.examine().missingIndexes()).isEmpty();
    }

    @Test
    void theLogsSizeIsShown() {
        shop.attach(TestApplication.EVERYTHING);
        shop.execute("insert into orders (customer, amount, placed_at) values (1, 5, '1960-01-01')");

        assertThat(doctor.examine().findings())
                .filteredOn(finding ->
                        finding.topic() == Topic.LOGS && finding.subject().endsWith("invoice_changes"))
                .singleElement()
                .matches(finding -> finding.detail().startsWith("1 waiting"));
    }

    private List<String> details(Severity severity) {
        return doctor.examine().findings().stream()
                .filter(finding -> finding.severity() == severity)
                .map(Finding::detail)
                .toList();
    }
}
