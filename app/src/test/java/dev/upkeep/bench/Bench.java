package dev.upkeep.bench;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Arguments: the launcher, and then comma-separated sizes, shapes and areas. */
public final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws IOException {
        Map<String, Consumer<Shop>> areas = new LinkedHashMap<>();
        areas.put("ltv", shop -> new LifetimeValueBench(shop).run());
        areas.put("calendar", shop -> new CalendarBench(shop).run());
        areas.put("prune", shop -> new PruneBench(shop).run());
        areas.put("search", shop -> new SearchBench(shop).run());
        areas.put("commands", shop -> new CommandBench(shop, Path.of(arguments[0])).run());
        areas.put("screens", shop -> new ScreenBench(shop).run());
        areas.put("warehouse", shop -> new WarehouseBench(shop).run());
        areas.keySet()
                .removeIf(area ->
                        !arguments[3].equals("all") && !list(arguments[3]).contains(area));
        try (EmbeddedPostgres server = EmbeddedPostgres.builder()
                .setLocaleConfig("locale", "C")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("shared_buffers", "1GB")
                .setServerConfig("max_wal_size", "4GB")
                .start()) {
            System.setProperty("upkeep.test.port", Integer.toString(server.getPort()));
            for (String shape : list(arguments[2])) {
                for (String size : list(arguments[1])) {
                    try (Shop shop = new Shop(size, shape)) {
                        areas.values().forEach(area -> area.accept(shop));
                    }
                }
            }
        }
        System.exit(0);
    }

    private static List<String> list(String text) {
        return List.of(text.split(",", -1));
    }
}
