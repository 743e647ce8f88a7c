package dev.upkeep.contributions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MovedEventsTest {
    @RegisterExtension
    final CalendarApplication app = new CalendarApplication();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update activity set happened_at = '2024-07-01' where id = 1; delete from activity where id = 2",
                "delete from spring where id = 2; update this_year set happened_at = '2024-07-01' where id = 1",
                "with gone as (delete from activity where id = 2) update activity set happened_at = '2024-07-01' where id = 1",
                "with moved as (update activity set happened_at = '2024-07-01' where id = 1) delete from activity where id = 2",
                "merge into activity a using (values (1), (2)) s (id) on a.id = s.id when matched and a.id = 1 then update set happened_at = '2024-07-01' when matched then delete"
            })
    void aMoveBetweenPartitionsIsToldFromADelete(String statements) {
        assumeTrue(
                !statements.startsWith("merge") || Integer.parseInt(app.value("show server_version_num")) >= 150_000);
        app.execute("""
                drop table activity;
                create table activity (id bigint, customer bigint, kind text, title text, happened_at timestamptz)
                  partition by range (happened_at);
                create table this_year partition of activity default partition by range (happened_at);
                create table spring partition of this_year for values from (minvalue) to ('2024-06-01');
                create table summer partition of this_year default;
                insert into activity (id, customer, happened_at) values (1, 1, '2024-05-01'), (2, 2, '2024-05-02'), (3, 3, '2024-08-01')
                """);
        app.attach(CalendarApplication.MAPPING);
        app.rollUp();

        app.execute("begin; " + statements + "; delete from activity where id = 3; commit");
        app.rollUp();

        assertThat(app.days()).containsExactly("1|2024-07-01|1", "2|2024-05-02|1", "3|2024-08-01|1");
    }

    @Test
    void correctingTheTimeColumnMovesTheRemainingEventsAndKeepsHistory() {
        app.execute("""
                alter table activity add edited_at timestamptz;
                insert into activity (customer, happened_at, edited_at) values
                  (1, '2024-05-01', '2024-05-03'), (1, '2024-05-01', '2024-05-01'), (2, '2024-05-09', '2024-05-02')
                """);
        app.attach(CalendarApplication.MAPPING.replace("happened_at", "edited_at"));
        app.rollUp();
        app.execute("""
                delete from activity where edited_at = '2024-05-01';
                insert into activity (customer, happened_at, edited_at) values (3, '2024-05-01', '2024-05-20'), (4, '2024-05-20', '2024-05-01')
                """);
        List<String> exact = List.of("1|2024-05-01|2", "2|2024-05-09|1", "3|2024-05-01|1", "4|2024-05-20|1");

        app.attach(CalendarApplication.MAPPING);
        assertThat(app.days()).isEqualTo(exact);
        app.rollUp();

        assertThat(app.days()).isEqualTo(exact);
    }
}
