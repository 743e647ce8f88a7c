package dev.upkeep.faults;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.jobs.Job;
import dev.upkeep.jobs.Step;
import dev.upkeep.jobs.StopSignal;
import dev.upkeep.mapping.Section;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jooq.DSLContext;

/** A real job whose steps stay open a little longer, in the server or in this process, so that faults can hit them. */
record DawdlingJob<S>(Job<S> job) implements Job<S> {
    @Override
    public Step<S> step(DSLContext tx, long runId, S checkpoint) {
        Step<S> step = job.step(tx, runId, checkpoint);
        int millis = ThreadLocalRandom.current().nextInt(120);
        if (millis % 2 == 0) {
            tx.execute("select pg_sleep(? / 1000.0)", millis);
        } else {
            new StopSignal().await(Duration.ofMillis(millis));
        }
        return step;
    }

    @Override
    public String name() {
        return job.name();
    }

    @Override
    public String title() {
        return job.title();
    }

    @Override
    public Section section() {
        return job.section();
    }

    @Override
    public Class<S> checkpointType() {
        return job.checkpointType();
    }

    @Override
    public S initial(DSLContext sql) {
        return job.initial(sql);
    }

    @Override
    public boolean isUnattended() {
        return job.isUnattended();
    }

    @Override
    public boolean isDue(DSLContext sql) {
        return job.isDue(sql);
    }

    @Override
    public S resumed(S checkpoint) {
        return job.resumed(checkpoint);
    }

    @Override
    public Optional<Step<S>> recover(DSLContext tx, long runId, S checkpoint, SqlFailure failure) {
        return job.recover(tx, runId, checkpoint, failure);
    }
}
