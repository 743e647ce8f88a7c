package dev.upkeep.pruning;

import java.time.Duration;
import org.jooq.DSLContext;

/**
 * How far the slowest replica is behind.
 *
 * @param hidden whether there are replicas that the role may not see, which takes {@code pg_monitor}
 */
public record ReplicaLag(Duration lag, boolean hidden) {
    public static final String HIDDEN = "Replica lag is not watched: grant pg_monitor to this role.";

    /** A WAL archiver replays nothing, and is no replica. */
    public static ReplicaLag read(DSLContext sql) {
        return sql.resultQuery("""
                select coalesce(extract(epoch from max(replay_lag) filter (where replay_lsn is not null)) * 1000, 0)::bigint,
                       coalesce(bool_or(state is null), false)
                from pg_stat_replication
                """)
                .fetchSingle(
                        row -> new ReplicaLag(Duration.ofMillis(row.get(0, long.class)), row.get(1, boolean.class)));
    }

    public boolean exceeds(PruneLimits limits) {
        return limits.replicaLagSeconds() > 0 && lag.toMillis() > limits.replicaLagSeconds() * 1000L;
    }

    public String describe(PruneLimits limits) {
        return "Held by replica lag: " + lag.toSeconds() + " s, over the limit of " + limits.replicaLagSeconds()
                + " s.";
    }
}
