package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.Upkeep;
import dev.upkeep.access.Level;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportFilter;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ReporterTest {
    @RegisterExtension
    final Shop shop = new Shop();

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    private final String role = shop.createRole("reporter");
    private final Upkeep reporter = shop.closeLater(Upkeep.open(shop.address(role)));

    @BeforeEach
    void publish() {
        shop.warehouse().connect(clickHouse.address(), false);
        shop.sync();
    }

    @Test
    void seesOnlyGrantedTenantsFromTheGrantToTheRevocation() {
        assertThatThrownBy(() -> tenants(Report.REVENUE)).hasMessageContaining("has no grant for any tenant");

        shop.upkeep().grants().grantReporter(role, List.of("region0", "region1"));
        shop.attach("Europe/Paris", Shop.MAPPING);
        for (Report report : Report.values()) {
            assertThat(tenants(report)).containsExactly("region0", "region1");
            assertThat(tenants(report, "region1", "region2")).containsExactly("region1");
        }
        assertThat(reporter.warehouse().reports().choices().tenants()).containsExactly("region0", "region1");
        assertThat(reporter.warehouse().reports().summary(ReportFilter.EVERYTHING))
                .isEqualTo(shop.warehouse().reports().summary(filter("region0", "region1")));
        assertThatThrownBy(() -> tenants(Report.REVENUE, "region2")).hasMessageContaining("no grant for region2");

        shop.upkeep().grants().grantReporter(role, List.of("region2"));
        assertThat(tenants(Report.REVENUE)).containsExactly("region2");

        shop.upkeep().grants().revoke(role);
        assertThatThrownBy(() -> tenants(Report.REVENUE)).hasMessageContaining("has no grant");
        assertThat(shop.rows("select * from upkeep.reporter_tenants")).isEmpty();
    }

    @Test
    void postgresItselfHoldsAReporterToItsTenants() {
        shop.upkeep().grants().grantReporter(role, List.of("region1"));
        shop.upkeep().grants().grantReporter(shop.createRole("other"), List.of("region2"));

        List<String> seen = reporter.database().transactionResult(tx -> {
            tx.execute("set local row_security = on");
            return tx.fetch("""
                            select tenant from upkeep.report_revenue union select tenant from upkeep.report_activity
                            union select tenant from upkeep.reporter_tenants
                            """).getValues(0, String.class);
        });

        assertThat(seen).containsExactly("region1");
        assertThat(shop.rows("""
                        select relname, action from pg_class, unnest(array['select', 'insert', 'update']) action
                        where relkind = 'r' and relnamespace in ('upkeep'::regnamespace, 'public'::regnamespace)
                          and has_any_column_privilege('ROLE', oid, action)
                        union all select proname, 'execute' from pg_proc
                        where pronamespace = 'upkeep'::regnamespace and prosecdef and has_function_privilege('ROLE', oid, 'execute')
                        """.replace("ROLE", role)))
                .containsExactlyInAnyOrder(
                        "report_state|select",
                        "report_revenue|select",
                        "report_activity|select",
                        "reporter_tenants|select");
    }

    @Test
    void aViewerSeesThePipelineButNoReport() {
        shop.upkeep().grants().grantReporter(role, List.of("region1"));
        shop.upkeep().grants().grant(Level.VIEWER, role);

        assertThat(reporter.warehouse().status(5).orElseThrow().runs()).hasSize(1);
        assertThatThrownBy(() -> tenants(Report.REVENUE)).hasMessageContaining("has no grant");
        assertThatThrownBy(() -> reporter.warehouse().verify(false)).hasMessageContaining("Only an admin");
    }

    private List<String> tenants(Report report, String... asked) {
        return Shop.report(reporter.warehouse().reports(), report, filter(asked)).stream()
                .map(row -> row.split("\\|", -1)[1])
                .distinct()
                .sorted()
                .toList();
    }

    private static ReportFilter filter(String... tenants) {
        return new ReportFilter(List.of(tenants), null, null, null);
    }
}
