package dev.upkeep.mapping;

import dev.upkeep.database.Database;
import dev.upkeep.database.SchemaVersion;
import dev.upkeep.database.UpkeepException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Gives the features the attached mapping. */
public final class MappedDatabase {
    private static final Duration FRESH = Duration.ofSeconds(2);

    private record Cached(Sources sources, long loadedAt) {}

    private final Database database;
    private volatile @Nullable Cached cached;

    public MappedDatabase(Database database) {
        this.database = database;
    }

    /** Empty when Upkeep is not attached. */
    public Optional<Sources> find() {
        Cached known = cached;
        if (known != null && System.nanoTime() - known.loadedAt() < FRESH.toNanos()) {
            return Optional.of(known.sources());
        }
        Optional<Sources> loaded = database.consistentRead(MappingStore::load);
        cached = loaded.map(sources -> new Cached(sources, System.nanoTime())).orElse(null);
        return loaded;
    }

    /** For reads: up to two seconds old, and not compared with the catalog. Call it outside a transaction. */
    public Sources sources() {
        return find().orElseThrow(SchemaVersion::notAttached);
    }

    public void forget() {
        cached = null;
    }

    /** For writes: read now, and refused if one of these tables has changed since it was attached. */
    public static Sources verified(DSLContext tx, Section... sections) {
        Sources sources = MappingStore.load(tx).orElseThrow(SchemaVersion::notAttached);
        Map<Section, MappedTable> tables = new EnumMap<>(sources.tables());
        for (Section section : sections) {
            MappedTable table = sources.table(section);
            Optional<CatalogTable> now = new Catalog(tx).reread(table.catalog());
            Drift.between(table.catalog(), now).ifPresent(drift -> {
                throw new UpkeepException(drift + "; check the mapping and run `upkeep attach` again.");
            });
            CatalogTable current = now.orElseThrow().withColumns(table.catalog().columns());
            tables.put(section, new MappedTable(section, sources.mapping(), current, table.generation()));
        }
        return new Sources(sources.mapping(), tables);
    }
}
