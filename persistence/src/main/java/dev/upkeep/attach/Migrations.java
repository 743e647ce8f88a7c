package dev.upkeep.attach;

import dev.upkeep.database.Database;
import dev.upkeep.mapping.IdType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;

/** Upkeep's own schema, through Flyway. */
final class Migrations {
    private static final String FOLDER = "dev/upkeep/migrations";

    private final Flyway flyway;
    private final IdType idType;

    Migrations(Database database, IdType idType) {
        this.idType = idType;
        flyway = Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(database.dataSource())
                .schemas("upkeep")
                .table("migrations")
                .locations("classpath:" + FOLDER)
                .placeholders(Map.of("user_id_type", idType.sqlName()))
                .group(true)
                .load();
    }

    void apply() {
        flyway.migrate();
    }

    /** The scripts that {@link #apply} would run. */
    List<String> pending() {
        return Arrays.stream(flyway.info().pending()).map(this::script).toList();
    }

    private String script(MigrationInfo migration) {
        try {
            return IOUtils.resourceToString("/" + FOLDER + "/" + migration.getScript(), StandardCharsets.UTF_8)
                    .replace("${user_id_type}", idType.sqlName())
                    .strip();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
