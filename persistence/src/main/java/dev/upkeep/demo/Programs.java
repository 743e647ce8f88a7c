package dev.upkeep.demo;

import com.sun.security.auth.module.UnixSystem;
import dev.upkeep.database.UpkeepException;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

/** Runs PostgreSQL's own programs in the demo's folder, with their output going to a log. */
record Programs(Path binaries, Path folder, Path log) {
    /** Runs a program to its end, and says whether it succeeded. */
    boolean run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(unprivileged());
        command.add(binaries.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()));
        // PGPORT, PGOPTIONS and the like are meant for the user's own servers.
        builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        process.getOutputStream().close();
        return process.onExit().join().exitValue() == 0;
    }

    /** Whether the process runs one of these programs. A dead one does not, nor another that was given its id. */
    boolean isOurs(long pid) throws IOException {
        if (!Files.exists(folder)) {
            return false;
        }
        Path real = folder.toRealPath();
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .filter(command -> Path.of(command).startsWith(real))
                .isPresent();
    }

    /** PostgreSQL refuses to run as root, but runs in a user namespace, where root has no special rights. */
    private static List<String> unprivileged() {
        if (SystemUtils.IS_OS_WINDOWS || new UnixSystem().getUid() != 0) {
            return List.of();
        }
        if (!LinuxUtils.isUnshareAvailable()) {
            throw new UpkeepException("The demo database cannot run as root on this system, which has no user"
                    + " namespaces; run Upkeep as an ordinary user, or name a database with --db.");
        }
        return List.of("unshare", "-U");
    }
}
