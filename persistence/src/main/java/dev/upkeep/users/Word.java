package dev.upkeep.users;

/** A row of the words table. */
record Word(int id, String text, Forms forms) {}
