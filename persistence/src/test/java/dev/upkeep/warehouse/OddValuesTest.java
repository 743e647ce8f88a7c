package dev.upkeep.warehouse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.jobs.Run;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestClickHouse;
import dev.upkeep.warehouse.reports.Report;
import dev.upkeep.warehouse.reports.ReportFilter;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OddValuesTest {
    private static final String MAPPING = """
            [users]
            table = "Odd ?People"
            id = "id"
            name = "shop"
            tenant = "shop"
            [invoices]
            table = "bills"
            id = "id"
            user_id = "who"
            amount = "sum"
            created_at = "at"
            currency = "currency"
            """;

    @RegisterExtension
    final TestApplication application = new TestApplication("select 1");

    @RegisterExtension
    final TestClickHouse clickHouse = new TestClickHouse();

    @Test
    void valuesArriveIntactOrAreReported() {
        create("bigint", "timestamptz", "");
        application.execute("""
                insert into "Odd ?People" values (1, E'a''b\\\\c "é" 東京 {0} ?');
                insert into bills values
                  (1, 1, 99999999999999999999.999999999999999999, '1900-01-01 00:00:00.000001Z', 'EUR'),
                  (2, 1, 99999999999999999999.999999999999999999, '1900-01-02Z', 'EUR'),
                  (3, 1, -0.000000000000000001, '2299-12-31 23:59:59.999999Z', 'EUR'),
                  (4, 1, 10000, '1066-10-14Z', 'EUR'), (5, 1, -12.5, '9999-06-01Z', 'EUR'), (6, 1, 0, 'infinity', 'EUR'),
                  (7, 1, 1e20, '2024-01-01Z', 'EUR'), (8, 1, 'NaN', '2024-01-01Z', 'EUR'),
                  (9, 1, 0.1234567890123456789, '2024-01-01Z', 'EUR'), (10, 1, 3, '0044-03-15 BC', 'EUR');
                """);

        Run run = sync();

        assertThat(clickHouse.rows("SELECT amount, created_at, misfit FROM invoices FINAL ORDER BY id"))
                .containsExactly(
                        "99999999999999999999.999999999999999999|1900-01-01 00:00:00.000001|",
                        "99999999999999999999.999999999999999999|1900-01-02 00:00:00.000000|",
                        "-0.000000000000000001|2299-12-31 23:59:59.999999|",
                        "10000|null|created_at = 1066-10-14T00:00:00Z",
                        "-12.5|null|created_at = 9999-06-01T00:00:00Z",
                        "0|null|day = infinity",
                        "null|2024-01-01 00:00:00.000000|amount = 1E+20",
                        "null|2024-01-01 00:00:00.000000|amount = NaN",
                        "0.123456789012345679|2024-01-01 00:00:00.000000|amount = 0.1234567890123456789",
                        "3|null|created_at = -0043-03-15T00:00:00Z");
        assertThat(run.progress().message()).contains("a value of 7 of the invoices", "id 4: created_at = 1066-10-14");
        assertThat(revenue())
                .allMatch(row -> row.contains("|a'b\\c \"é\" 東京 {0} ?|EUR|"))
                .map(row -> row.replaceAll("\\|.*EUR", ""))
                .containsExactly(
                        "1066-10|10000.00|1",
                        "1900-01|199999999999999999999.999999999999999998|2",
                        "2024-01|0.123456789012345679|3",
                        "2299-12|-1E-18|1",
                        "9999-06|-12.50|1",
                        "null|3.00|2");
        assertThat(application.upkeep().warehouse().verify(false).differences()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "uuid; date; md5(n::text)::uuid",
                "varchar(40); timestamp; E'\\\\''\\t é' || n",
                "char(9); timestamptz; n",
                "smallint; timestamptz; -n"
            })
    void followsEveryTypeOfIdAndTimeWithoutIndexes(String id, String time, String nth) {
        create(id, time, "minor_units = true");
        application.execute("""
                insert into "Odd ?People" select #, 'shop' || n from generate_series(1, 3) n;
                insert into bills select #, #, n * 1000, timestamp '2024-01-31 12:00' + n * interval '1 day',
                  (array['eur', 'JPY', 'KWD'])[n] from generate_series(1, 3) n;
                """.replace("#", nth));
        sync();
        assertThat(revenue())
                .containsExactly("2024-02|shop1|EUR|10.00|1", "2024-02|shop2|JPY|2000|1", "2024-02|shop3|KWD|3.000|1");

        application.execute("""
                delete from bills where sum = 1000; update bills set at = '2023-12-31' where sum = 2000;
                delete from "Odd ?People" where shop = 'shop3';
                """);
        assertThat(application.upkeep().warehouse().verify(false).differences()).isEmpty();
        application.upkeep().warehouse().refeed(LocalDate.of(2000, 1, 1), LocalDate.of(2030, 1, 1));
        application.complete(application.upkeep().warehouse().job());

        assertThat(revenue()).containsExactly("2023-12|shop2|JPY|2000|1", "2024-02||KWD|3.000|1");
        assertThat(application.upkeep().warehouse().verify(false))
                .matches(found -> found.agrees() && found.rows() == 4);
    }

    @Test
    void failsOnInvoicesThatCannotBeToldApart() {
        create("bigint", "timestamptz", "");
        application.execute("insert into bills values (1, 1, 1, now(), 'EUR'), (1, 1, 2, now(), 'EUR')");
        application.upkeep().warehouse().connect(clickHouse.address(), false);
        assertThat(failure()).contains("Several invoices have the id 1");

        application.execute("""
                update bills set id = null where sum = 2;
                insert into bills select n, 1, 1, now(), 'EUR' from generate_series(2, 20000) n;
                """);
        assertThat(failure()).contains("A row has no id");
    }

    private String failure() {
        return application
                .upkeep()
                .jobs()
                .run(application.upkeep().warehouse().job())
                .progress()
                .message();
    }

    private void create(String id, String time, String moreMapping) {
        application.execute("create table \"Odd ?People\" (id " + id + ", shop text); create table bills (id " + id
                + ", who " + id + ", sum numeric, at " + time + ", currency text)");
        application.attach(MAPPING + moreMapping);
    }

    private Run sync() {
        application.upkeep().warehouse().connect(clickHouse.address(), false);
        return application.complete(application.upkeep().warehouse().job());
    }

    private List<String> revenue() {
        return Shop.report(application.upkeep().warehouse().reports(), Report.REVENUE, ReportFilter.EVERYTHING);
    }
}
