package dev.upkeep.detach;

import dev.upkeep.database.AdvisoryLocks;
import dev.upkeep.database.Database;
import dev.upkeep.database.Scripts;
import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.jobs.Job;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import org.jooq.DSLContext;
import org.jooq.exception.DataAccessException;

/** Holds every job's lock, so that no event is pruned between saving the history and dropping it. */
final class JobHold {
    private JobHold() {}

    static <T> T during(Database database, List<Job<?>> jobs, Supplier<T> work) {
        try (Connection connection = database.dedicatedConnection()) {
            DSLContext session = database.sql(connection);
            Scripts.run(session, "set lock_timeout = '20s'; set statement_timeout = 0; set idle_session_timeout = 0");
            jobs.forEach(job -> hold(session, job));
            return work.get();
        } catch (SQLException failure) {
            throw new DataAccessException("No connection to hold the jobs on", failure);
        }
    }

    private static void hold(DSLContext session, Job<?> job) {
        try {
            AdvisoryLocks.hold(session, job.name());
        } catch (RuntimeException failure) {
            if (SqlFailure.of(failure) != SqlFailure.LOCK_TIMEOUT) {
                throw failure;
            }
            throw new UpkeepException(
                    "The job " + job.name() + " is running; pause it or let it end, and detach again.", failure);
        }
    }
}
