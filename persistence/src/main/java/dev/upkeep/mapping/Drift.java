package dev.upkeep.mapping;

import java.util.Optional;
import org.jooq.DSLContext;

/** Finds what the application's migrations have changed in a mapped table since it was attached. */
public final class Drift {
    private Drift() {}

    /** Whether the table can still be read as it was attached. */
    public static boolean isIntact(DSLContext sql, CatalogTable attached) {
        return between(attached, new Catalog(sql).reread(attached)).isEmpty();
    }

    /** The first difference in words, if there is one. */
    public static Optional<String> between(CatalogTable attached, Optional<CatalogTable> now) {
        if (now.isEmpty()) {
            return Optional.of("The table " + attached.path() + " was renamed or dropped");
        }
        // A restored dump renumbers both the table and its columns.
        boolean sameNumbers = attached.oid() == now.get().oid();
        for (CatalogColumn was : attached.columns()) {
            String column = "The column " + was.name() + " of " + attached.path();
            CatalogColumn is = now.get().column(was.name()).orElse(null);
            if (is == null) {
                return Optional.of(column + " was renamed or dropped");
            }
            if (sameNumbers && is.number() != was.number()) {
                return Optional.of(column + " was replaced by another of that name");
            }
            if (!is.baseType().equals(was.baseType()) || !modifier(is).equals(modifier(was))) {
                return Optional.of(column + " changed from " + was.declaredType() + " to " + is.declaredType());
            }
        }
        return Optional.empty();
    }

    /** The precision of a number or a time, whose change may round stored values. Text is never cut that way. */
    private static String modifier(CatalogColumn column) {
        return column.type() == ColumnType.TEXT ? "" : column.declaredType().replaceAll("^[^(]*", "");
    }
}
