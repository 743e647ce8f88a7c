package dev.upkeep.warehouse.verify;

import dev.upkeep.warehouse.clickhouse.Column;
import dev.upkeep.warehouse.models.Model;
import dev.upkeep.warehouse.models.ModelSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jooq.Field;
import org.jooq.impl.DSL;

/**
 * Puts each row of a model in a numbered range, and hashes it, alike on both sides. A range is a calendar day. Users
 * need not have one, and the two sides sort text differently, so theirs is the first byte of the id's hash.
 */
record Ranges(ModelSource source) {
    private static final int NO_DAY = Integer.MIN_VALUE;

    Field<Integer> inPostgres() {
        return source.model() == Model.USERS
                ? DSL.field("({0} >> 52)::integer", Integer.class, hash(text(source.keys())))
                : DSL.field(
                        "case when isfinite({0}) then {0} - date '1970-01-01' else {1} end",
                        Integer.class, source.day().source(), DSL.inline(NO_DAY));
    }

    String inClickHouse() {
        return source.model() == Model.USERS
                ? "toInt32(bitShiftRight(" + clickHouseHash(source.keys()) + ", 52))"
                : "toInt32(coalesce(day, " + NO_DAY + "))";
    }

    String describe(int range) {
        if (source.model() == Model.USERS) {
            return String.format(Locale.ROOT, "ids hashing to %02x", range);
        }
        return range == NO_DAY ? "no date" : LocalDate.ofEpochDay(range).toString();
    }

    /** The first 60 bits of the text's MD5. */
    static Field<Long> hash(Field<String> text) {
        return DSL.field("('x' || left(md5(convert_to({0}, 'UTF8')), 15))::bit(60)::bigint", Long.class, text);
    }

    static String clickHouseHash(List<Column> columns) {
        return "bitShiftRight(halfMD5(" + clickHouseText(columns) + "), 4)";
    }

    static Field<String> text(List<Column> columns) {
        return DSL.field(
                "concat_ws('|', {0})",
                String.class,
                DSL.list(columns.stream()
                        .map(column -> column.type().text(column.source()))
                        .toList()));
    }

    static String clickHouseText(List<Column> columns) {
        return columns.stream()
                .map(column -> column.type().text(column.name()))
                .collect(Collectors.joining(", ", "concatWithSeparator('|', ", ")"));
    }
}
