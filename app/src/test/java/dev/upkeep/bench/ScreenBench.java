package dev.upkeep.bench;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.testing.TestWindow;
import dev.upkeep.schema.UserId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ProgressIndicator;
import javafx.scene.control.TableView;

/** The window, drawn in memory by the software renderer: time to data, and how long its thread is kept busy. */
final class ScreenBench {
    private final Shop shop;
    private final TestWindow window = new TestWindow();

    ScreenBench(Shop shop) {
        this.shop = shop;
    }

    void run() {
        shop.catchUp();
        window.open(shop.address(), Destination.DATABASE);
        untilPainted(() -> {});
        window.sleep(300);
        // The window builds its other screens while it is left alone. An earlier click waits for that building too.
        stalls("in its first 5 s, while it builds screens ahead", () -> window.sleep(5000));
        for (Destination screen : Destination.values()) {
            if (screen != Destination.DATABASE && screen != Destination.OVERVIEW) {
                Report.alone(screen.title() + " screen, first opening after those 5 s", open(screen));
            }
        }
        for (Destination screen : List.of(Destination.LIFETIME_VALUE, Destination.CALENDAR, Destination.USER)) {
            Report.alone(
                    screen.title() + " screen, on another user",
                    Timing.percentile(
                            IntStream.range(0, 5)
                                    .mapToObj(n -> {
                                        open(Destination.USERS);
                                        return untilPainted(() -> window.shell()
                                                .navigation()
                                                .orElseThrow()
                                                .open(screen, new UserId(shop.someUser())));
                                    })
                                    .toList(),
                            50));
        }
        open(Destination.LIFETIME_VALUE);
        TableView<?> table = (TableView<?>) window.find("#ranking");
        stalls(
                "scrolling the ranking",
                () -> IntStream.range(0, 200).forEach(n -> {
                    window.interactNoWait(
                            () -> table.scrollTo(Math.max(0, table.getItems().size() - 20 - n % 4 * 10)));
                    window.sleep(25);
                }));
        shop.upkeep().lifetimeValue().requestRecount();
        stalls(
                "during a full snapshot",
                () -> shop.complete(shop.upkeep().lifetimeValue().snapshot()));
        window.close();
    }

    private double open(Destination screen) {
        window.sleep(700);
        Navigation navigation = window.read(() -> window.shell().navigation().orElseThrow());
        return untilPainted(() -> {
            if (screen == Destination.USER) {
                navigation.openUser(new UserId(shop.someUser()));
            } else {
                navigation.open(screen);
            }
        });
    }

    /** Up to the frame after the first in which nothing shows as loading. */
    private double untilPainted(Runnable click) {
        CompletableFuture<Void> painted = new CompletableFuture<>();
        return Timing.once(() -> {
            Platform.runLater(() -> {
                click.run();
                new AnimationTimer() {
                    private int calmFrames;

                    @Override
                    public void handle(long now) {
                        calmFrames = isLoading(window.stage().getScene().getRoot()) ? 0 : calmFrames + 1;
                        if (calmFrames == 2) {
                            stop();
                            painted.complete(null);
                        }
                    }
                }.start();
            });
            painted.orTimeout(1, TimeUnit.MINUTES).join();
        });
    }

    private static boolean isLoading(Node node) {
        return node.isVisible()
                && ((node instanceof ProgressIndicator && !(node instanceof ProgressBar))
                        || (node instanceof Parent parent
                                && parent.getChildrenUnmodifiable().stream().anyMatch(ScreenBench::isLoading)));
    }

    private void stalls(String when, Runnable work) {
        CompletableFuture<Void> working = CompletableFuture.runAsync(work);
        List<Double> waits = new ArrayList<>();
        while (!working.isDone()) {
            waits.add(Timing.once(() ->
                    CompletableFuture.runAsync(() -> {}, Platform::runLater).join()));
            window.sleep(5);
        }
        working.join();
        Report.alone("Longest stall of the window " + when, Timing.percentile(waits, 100));
    }
}
