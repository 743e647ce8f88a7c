package dev.upkeep.users;

import dev.upkeep.schema.UserId;
import org.jspecify.annotations.Nullable;

/** A user as the application has them now. The e-mail address is null when there is none, or none is mapped. */
public record User(UserId id, String name, @Nullable String email) {}
