package dev.upkeep.doctor;

/** The result of one check: what was looked at, and in a sentence what was found and what to do. */
public record Finding(Severity severity, Topic topic, String subject, String detail) {
    /** How much it matters, the worst first. */
    public enum Severity {
        /** Results would be wrong, or a job cannot run. */
        FAULT,
        /** Everything works, but slowly or at a risk. */
        WARNING,
        OK
    }

    /** The kind of check. */
    public enum Topic {
        SCHEMA,
        MAPPING,
        TRIGGERS,
        PRIVILEGES,
        INDEXES,
        LOGS,
        REPLICATION
    }

    static Finding ok(Topic topic, String subject, String detail) {
        return new Finding(Severity.OK, topic, subject, detail);
    }

    static Finding warning(Topic topic, String subject, String detail) {
        return new Finding(Severity.WARNING, topic, subject, detail);
    }

    static Finding fault(Topic topic, String subject, String detail) {
        return new Finding(Severity.FAULT, topic, subject, detail);
    }
}
