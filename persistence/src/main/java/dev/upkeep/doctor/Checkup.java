package dev.upkeep.doctor;

import java.util.Comparator;
import java.util.List;

/** All findings, the worst first, and the indexes that could be built. */
public record Checkup(List<Finding> findings, List<MissingIndex> missingIndexes) {
    public Checkup {
        findings = findings.stream()
                .sorted(Comparator.comparing(Finding::severity))
                .toList();
    }

    public long count(Finding.Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
