package dev.upkeep.schedule;

import java.time.Instant;

/**
 * The last heartbeat of a worker or an admin console.
 *
 * @param process its process id and host
 * @param alive whether it has neither stopped nor missed three heartbeats
 */
public record WorkerSighting(String process, String role, Instant startedAt, Instant seenAt, boolean alive) {}
