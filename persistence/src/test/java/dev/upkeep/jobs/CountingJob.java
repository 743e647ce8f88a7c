package dev.upkeep.jobs;

import dev.upkeep.mapping.Section;
import java.time.Duration;
import org.jooq.DSLContext;

/** Writes the numbers 1 to n into a table, one a step, so that a lost or doubled step shows. */
public class CountingJob implements Job<CountingJob.Count> {
    public static final String TABLE = "create table counted (job text, n integer)";

    public record Count(int done, int total) {}

    private final String name;
    private final int total;

    public CountingJob(String name, int total) {
        this.name = name;
        this.total = total;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String title() {
        return "Count " + name;
    }

    @Override
    public Section section() {
        return Section.USERS;
    }

    @Override
    public Class<Count> checkpointType() {
        return Count.class;
    }

    @Override
    public Count initial(DSLContext sql) {
        return new Count(0, total);
    }

    @Override
    public Step<Count> step(DSLContext tx, long runId, Count at) {
        Count next = new Count(at.done() + 1, at.total());
        tx.execute("insert into counted values (?, ?)", name, next.done());
        during(tx, next.done());
        Progress progress = new Progress("Counting", next.done(), next.total());
        return next.done() == next.total()
                ? new Step.Done<>(next, progress)
                : new Step.Continue<>(next, progress, Duration.ofMillis(5));
    }

    /** Called in each step, after its number is written. */
    protected void during(DSLContext tx, int number) {}
}
