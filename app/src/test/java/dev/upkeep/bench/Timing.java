package dev.upkeep.bench;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Clocks, in seconds. */
final class Timing {
    private Timing() {}

    /** One piece of a client's work on its own connection. */
    interface Turn {
        void take(Connection connection) throws SQLException;
    }

    static double once(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    static double median(int times, IntConsumer work) {
        return percentile(
                IntStream.range(0, times)
                        .mapToObj(n -> once(() -> work.accept(n)))
                        .toList(),
                50);
    }

    static double percentile(List<Double> values, int percent) {
        return values.stream().sorted().toList().get(Math.min(values.size() - 1, values.size() * percent / 100));
    }

    /** Turns a second, over all clients. */
    static double rate(Shop shop, int clients, Duration length, Turn turn) {
        long end = System.nanoTime() + length.toNanos();
        return latencies(shop, clients, Duration.ZERO, () -> System.nanoTime() < end, turn)
                        .size()
                * 1000.0
                / length.toMillis();
    }

    /** How long each turn took, while the condition held. */
    static List<Double> latencies(Shop shop, int clients, Duration pause, BooleanSupplier going, Turn turn) {
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            return IntStream.range(0, clients)
                    .mapToObj(n -> CompletableFuture.supplyAsync(() -> client(shop, pause, going, turn), threads))
                    .toList()
                    .stream()
                    .flatMap(client -> client.join().stream())
                    .toList();
        } finally {
            threads.shutdown();
        }
    }

    private static List<Double> client(Shop shop, Duration pause, BooleanSupplier going, Turn turn) {
        List<Double> taken = new ArrayList<>();
        try (Connection connection = shop.applicationConnection()) {
            while (going.getAsBoolean()) {
                long start = System.nanoTime();
                turn.take(connection);
                taken.add((System.nanoTime() - start) / 1e9);
                LockSupport.parkNanos(pause.toNanos());
            }
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
        return taken;
    }

    /** Runs a prepared statement, as an application would. */
    static int update(Connection connection, String sql, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) {
                statement.setObject(i + 1, values[i], Types.OTHER);
            }
            return statement.executeUpdate();
        }
    }
}
