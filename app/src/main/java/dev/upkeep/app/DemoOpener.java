package dev.upkeep.app;

import dev.upkeep.Upkeep;
import dev.upkeep.demo.Demo;
import dev.upkeep.home.Home;
import java.util.function.Consumer;

/** Opens the demo, whose server then runs at least until this process ends. */
record DemoOpener(Home home) implements Opener {
    @Override
    public Upkeep open(Consumer<Progress> progress) {
        return Upkeep.open(
                Demo.in(home).start((phase, done, total) -> progress.accept(new Progress(phase, done, total))));
    }

    @Override
    public boolean isDemo() {
        return true;
    }

    @Override
    public String describe() {
        return "the demo database";
    }
}
