package dev.upkeep.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Whole commands through the launcher, from start to exit. */
final class CommandBench {
    private final Shop shop;
    private final Path launcher;

    CommandBench(Shop shop, Path launcher) {
        this.shop = shop;
        this.launcher = launcher;
    }

    void run() {
        shop.catchUp();
        String user = shop.someUser();
        // The launcher prepares its shared classes on the first start.
        IntStream.range(0, 8).forEach(n -> execute("ltv top"));
        for (String command : List.of(
                "--version",
                "status",
                "ltv top",
                "ltv snapshot",
                "calendar show USER",
                "users search maria",
                "users show USER")) {
            Report.alone("`upkeep " + command + "`", Timing.median(3, n -> execute(command.replace("USER", user))));
        }
        for (String export : List.of("ltv top --all", "calendar export")) {
            Report.alone("`upkeep " + export + " --format csv`", Timing.once(() -> execute(export + " --format csv")));
        }
    }

    private void execute(String arguments) {
        List<String> command = new ArrayList<>(
                List.of(launcher.toString(), "--db", shop.address().toString()));
        command.addAll(List.of(arguments.split(" ", -1)));
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        process.environment()
                .put(
                        "UPKEEP_HOME",
                        launcher.resolveSibling("../../bench-home").normalize().toString());
        try {
            Report.agree(
                    "The exit statuses of " + arguments,
                    process.start().onExit().join().exitValue(),
                    0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
