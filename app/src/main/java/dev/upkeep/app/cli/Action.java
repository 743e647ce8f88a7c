package dev.upkeep.app.cli;

/** What a command does once its options are parsed. */
public interface Action {
    Exit run(Session session);
}
