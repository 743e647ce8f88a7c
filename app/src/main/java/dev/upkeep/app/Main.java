package dev.upkeep.app;

import dev.upkeep.app.cli.Cli;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Interruption;
import dev.upkeep.app.cli.Terminal;
import dev.upkeep.app.ui.shell.Window;
import dev.upkeep.demo.Demo;
import dev.upkeep.home.Home;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts Upkeep. It is not the JavaFX application, so that commands never load JavaFX. */
public final class Main {
    /** A batch that takes longer to end is rolled back by the server, which loses nothing. */
    private static final int STOP_SECONDS = 30;

    private Main() {}

    public static void main(String[] arguments) {
        Home home = Home.fromEnvironment();
        LogFile.start(home);
        Interruption stop = new Interruption();
        CompletableFuture<Exit> ended = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> shutDown(stop, ended), "shutdown"));

        Cli cli = new Cli(
                home, System.getenv(), Terminal.system(), stop, opener -> Window.open(home, opener, stop::whenRaised));
        Exit exit = cli.run(arguments);
        ended.complete(exit);
        System.exit(exit.status());
    }

    /**
     * After SIGTERM or Ctrl-C, a command that can stop cleanly gets to, and its status replaces the signal's. This is
     * the only shutdown hook, because hooks run in no order and the demo's server must be the last thing to stop.
     */
    private static void shutDown(Interruption stop, CompletableFuture<Exit> ended) {
        boolean heeded = !ended.isDone() && stop.raise();
        if (heeded) {
            ended.completeOnTimeout(Exit.STOPPED, STOP_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        Demo.leaveAll();
        if (heeded) {
            Runtime.getRuntime().halt(ended.join().status());
        }
    }
}
