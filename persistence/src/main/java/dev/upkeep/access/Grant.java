package dev.upkeep.access;

/** A role, by its present name, and what it was granted. */
public record Grant(String role, Level level) {}
