package dev.upkeep.alerts;

import dev.upkeep.mapping.AlertSource;
import dev.upkeep.pruning.Estimates;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * How many alerts there are of each age in whole days: viewed ones since they were viewed, others since creation.
 *
 * @param sampled whether the figures are scaled up from a sample of a large table's pages
 */
public record AlertAges(List<Day> days, boolean sampled) {
    private static final double MOST_READ = 300_000;

    /** The alerts of one age. */
    public record Day(int age, long viewed, long unviewed) {}

    public long viewed() {
        return days.stream().mapToLong(Day::viewed).sum();
    }

    public long unviewed() {
        return days.stream().mapToLong(Day::unviewed).sum();
    }

    public long expiredViewed(Retention retention) {
        return from(retention.viewedDays()).mapToLong(Day::viewed).sum();
    }

    public long expiredUnviewed(Retention retention) {
        return from(retention.unviewedDays()).mapToLong(Day::unviewed).sum();
    }

    static AlertAges read(DSLContext tx, AlertSource alerts) {
        double share = Math.min(1, MOST_READ / Math.max(1, new Estimates(tx).rows(alerts.table(), DSL.noCondition())));
        Condition viewed = alerts.viewedAt().key().isNotNull();
        Field<Integer> age = DSL.field(
                        "least(greatest(floor(date_part('epoch', now() - {0}) / 86400), 0), {1})::int",
                        Integer.class,
                        DSL.when(viewed, alerts.viewedAt().instant())
                                .otherwise(alerts.createdAt().instant()),
                        DSL.inline(Retention.MOST_DAYS))
                .as("age_in_days");
        List<Day> days = tx.select(
                        age, DSL.count().filterWhere(viewed), DSL.count().filterWhere(viewed.not()))
                .from(
                        "{0} as {1} tablesample system ({2}) repeatable (1)",
                        alerts.mapped().catalog().sqlName(),
                        DSL.name(alerts.table().getName()),
                        DSL.inline(share * 100))
                .groupBy(age)
                .orderBy(age)
                .fetch(row ->
                        new Day(row.value1(), Math.round(row.value2() / share), Math.round(row.value3() / share)));
        return new AlertAges(days, share < 1);
    }

    private Stream<Day> from(int age) {
        return days.stream().filter(day -> age > 0 && day.age() >= age);
    }
}
