package dev.upkeep.users;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Who a user is. What is not mapped is null. */
public record Identity(
        User user, @Nullable String tenant, @Nullable Instant createdAt) {}
