import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.Map;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.jooq.codegen.GenerationTool;
import org.jooq.meta.jaxb.Configuration;
import org.jooq.meta.jaxb.Database;
import org.jooq.meta.jaxb.ForcedType;
import org.jooq.meta.jaxb.Generator;
import org.jooq.meta.jaxb.Target;

/** Migrates a scratch PostgreSQL and writes jOOQ classes for it. Arguments: the source and the output folder. */
final class Generate {
    public static void main(String[] args) throws Exception {
        Path sources = Path.of(args[0]);
        Path output = Path.of(args[1]);
        Path stamp = output.resolveSibling("jooq.stamp");
        String inputs = describe(sources);
        if (Files.exists(stamp) && Files.readString(stamp).equals(inputs)) {
            return;
        }
        try (EmbeddedPostgres server = EmbeddedPostgres.start();
                Connection connection = server.getPostgresDatabase().getConnection()) {
            Flyway.configure()
                    .dataSource(server.getPostgresDatabase())
                    .schemas("upkeep")
                    .table("migrations")
                    .locations("filesystem:" + sources.resolve("main/resources/dev/upkeep/migrations"))
                    .placeholders(Map.of("user_id_type", "text"))
                    .load()
                    .migrate();
            GenerationTool tool = new GenerationTool();
            tool.setConnection(connection);
            tool.run(configuration(output));
        }
        Files.writeString(stamp, inputs);
    }

    private static String describe(Path sources) throws IOException {
        try (Stream<Path> files = Files.walk(sources)) {
            return files.sorted()
                    .map(file -> file + " " + file.toFile().lastModified())
                    .toList()
                    .toString();
        }
    }

    private static Configuration configuration(Path output) {
        Database database = new Database()
                .withInputSchema("upkeep")
                .withIncludeIndexes(false)
                .withIncludeCheckConstraints(false)
                .withForcedTypes(
                        new ForcedType()
                                .withIncludeExpression(".*\\.user_id")
                                .withUserType("dev.upkeep.schema.UserId")
                                .withBinding("dev.upkeep.schema.UserIdBinding"),
                        new ForcedType()
                                .withIncludeTypes("timestamp\\ with\\ time\\ zone|timestamptz")
                                .withUserType("java.time.Instant")
                                .withBinding("dev.upkeep.schema.InstantBinding"));
        return new Configuration()
                .withGenerator(new Generator()
                        .withDatabase(database)
                        .withGenerate(new org.jooq.meta.jaxb.Generate()
                                .withImplicitJoinPathsToOne(false)
                                .withImplicitJoinPathsToMany(false)
                                .withWhereMethodOverrides(false)
                                .withRenameMethodOverrides(false))
                        .withTarget(new Target()
                                .withPackageName("dev.upkeep.schema.generated")
                                .withDirectory(output.toString())));
    }
}
