package dev.upkeep.app.cli;

import dev.upkeep.doctor.Checkup;
import dev.upkeep.doctor.Doctor;
import dev.upkeep.doctor.Finding;
import dev.upkeep.doctor.MissingIndex;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "doctor",
        description = "Check the mapping, triggers, privileges, indexes and logs. Exits 1 on a fault.")
final class DoctorCommand implements Action {
    @Option(names = "--build-indexes", description = "Build the missing indexes, without blocking the application.")
    private boolean buildIndexes;

    @Option(
            names = "--print-sql",
            description = "Print the SQL that would build the missing indexes, and nothing else.")
    private boolean printSql;

    @Mixin
    private Confirmation confirmation;

    @Override
    public Exit run(Session session) {
        Doctor doctor = session.upkeep().doctor();
        Checkup checkup = doctor.examine();
        if (printSql) {
            checkup.missingIndexes().forEach(index -> session.print(index.statement() + ";"));
            if (checkup.missingIndexes().isEmpty()) {
                session.say("No index is missing.");
            }
            return Exit.DONE;
        }
        if (buildIndexes && !checkup.missingIndexes().isEmpty()) {
            build(session, doctor, checkup.missingIndexes());
            checkup = doctor.examine();
        }
        report(session, checkup);
        return checkup.count(Finding.Severity.FAULT) == 0 ? Exit.DONE : Exit.FAILED;
    }

    private void build(Session session, Doctor doctor, List<MissingIndex> missing) {
        confirmation.require(
                session, "Build the missing indexes (" + missing.size() + ") on the application's tables?");
        for (MissingIndex index : missing) {
            session.say("Indexing " + index.table().path() + " " + index.definition());
            doctor.build(index);
        }
    }

    private static void report(Session session, Checkup checkup) {
        session.rows(
                List.of("state", "check", "subject", "detail"),
                rows -> checkup.findings()
                        .forEach(found -> rows.row(found.severity(), found.topic(), found.subject(), found.detail())));
        if (!checkup.missingIndexes().isEmpty()) {
            session.say("`upkeep doctor --build-indexes` builds the missing indexes, and --print-sql shows them.");
        }
    }
}
