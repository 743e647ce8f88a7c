package dev.upkeep.demo;

/** Hears how far the demo's start has come. */
@FunctionalInterface
public interface DemoProgress {
    /** A total of zero means that it is not known. */
    void report(String phase, long done, long total);
}
