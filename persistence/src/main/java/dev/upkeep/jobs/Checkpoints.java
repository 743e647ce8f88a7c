package dev.upkeep.jobs;

import org.jooq.JSONB;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Checkpoints as JSON. A component that an older run lacks reads as null, zero or false. */
final class Checkpoints {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private Checkpoints() {}

    static <S> JSONB write(S checkpoint) {
        return JSONB.valueOf(JSON.writeValueAsString(checkpoint));
    }

    static <S> S read(Job<S> job, Run run) {
        return JSON.readValue(run.checkpoint(), job.checkpointType());
    }
}
