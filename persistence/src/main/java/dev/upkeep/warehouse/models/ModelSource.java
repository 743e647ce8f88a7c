package dev.upkeep.warehouse.models;

import static dev.upkeep.schema.generated.Tables.CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.RECORDED_CONTRIBUTIONS;
import static dev.upkeep.schema.generated.Tables.WAREHOUSE_QUEUE;
import static dev.upkeep.warehouse.clickhouse.Column.optional;
import static dev.upkeep.warehouse.clickhouse.Column.required;

import dev.upkeep.mapping.InvoiceSource;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.MappingKey;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.warehouse.clickhouse.Column;
import dev.upkeep.warehouse.clickhouse.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.Name;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/**
 * What PostgreSQL holds for a model: one table, read without joins.
 *
 * @param storedName the table's name without its alias
 * @param keys the id, or the user and the day
 * @param slicedBy the column by which a load is cut into slices
 */
public record ModelSource(
        Model model, Table<?> table, Name storedName, List<Column> keys, List<Column> values, Field<?> slicedBy) {

    /** Empty when the mapping lacks the table. */
    public static Optional<ModelSource> of(Model model, Sources sources) {
        ValueType userId = ValueType.ofUserId(sources);
        return switch (model) {
            case USERS -> Optional.of(users(sources.users(), userId));
            case INVOICES ->
                sources.has(Section.INVOICES)
                        ? Optional.of(invoices(sources.invoices(), ValueType.ofInvoiceId(sources), userId))
                        : Optional.empty();
            case CONTRIBUTIONS -> Optional.of(daily(model, CONTRIBUTIONS, CONTRIBUTIONS.COUNTED, userId));
            case RECORDED_CONTRIBUTIONS ->
                Optional.of(daily(model, RECORDED_CONTRIBUTIONS, RECORDED_CONTRIBUTIONS.RECORDED, userId));
        };
    }

    public List<Column> columns() {
        return Stream.concat(keys.stream(), values.stream()).toList();
    }

    /** The first column of the key. */
    public Column id() {
        return keys.get(0);
    }

    /** Leaves out a user without an id, who can own nothing. An invoice without one must fail, since it is money. */
    public Condition isWanted() {
        return model == Model.USERS ? id().source().isNotNull() : DSL.noCondition();
    }

    /** The calendar day of a row. */
    public Column day() {
        return columns().stream()
                .filter(column -> column.type() == ValueType.DAY)
                .findFirst()
                .orElseThrow();
    }

    /** The key's columns, read from an entry of the queue. */
    public List<Column> queuedKeys() {
        Column id = id().from(WAREHOUSE_QUEUE.KEY);
        return keys.size() == 1 ? List.of(id) : List.of(id, keys.get(1).from(WAREHOUSE_QUEUE.DAY));
    }

    /** Joins a row to its entries in the queue, in a form that uses the key's index. */
    Condition isQueuedRow() {
        List<Condition> same = new ArrayList<>();
        for (int index = 0; index < keys.size(); index++) {
            Column key = keys.get(index);
            Field<?> stored = key.type() == ValueType.TEXT ? key.type().cast(key.source()) : key.source();
            same.add(DSL.condition(
                    "{0} = {1}", stored, key.type().cast(queuedKeys().get(index).source())));
        }
        return DSL.and(same);
    }

    private static ModelSource users(UserSource users, ValueType userId) {
        Field<?> none = DSL.inline(null, SQLDataType.CLOB);
        Optional<TimeColumn> created = users.createdAt();
        return new ModelSource(
                Model.USERS,
                users.table(),
                users.mapped().catalog().sqlName(),
                List.of(required("id", userId, users.id())),
                List.of(
                        required("tenant", ValueType.TEXT, DSL.coalesce(users.tenant(), DSL.inline(""))),
                        optional(
                                "created_at",
                                ValueType.INSTANT,
                                created.isPresent() ? created.get().instant() : none),
                        optional(
                                "day",
                                ValueType.DAY,
                                created.isPresent() ? created.get().day() : none)),
                users.id());
    }

    private static ModelSource invoices(InvoiceSource invoices, ValueType id, ValueType userId) {
        MappedTable mapped = invoices.mapped();
        Field<Boolean> counted = mapped.has(MappingKey.INVOICES_COUNTED_STATUSES)
                ? DSL.field("({0}) is true", Boolean.class, invoices.counts(invoices.status()))
                : DSL.inline(true);
        return new ModelSource(
                Model.INVOICES,
                invoices.table(),
                mapped.catalog().sqlName(),
                List.of(required("id", id, mapped.field(MappingKey.INVOICES_ID, SQLDataType.OTHER))),
                List.of(
                        optional("user_id", userId, invoices.userId()),
                        optional("amount", ValueType.AMOUNT, invoices.storedAmount()),
                        required("currency", ValueType.TEXT, currency(invoices)),
                        required("counted", ValueType.FLAG, counted),
                        optional(
                                "created_at",
                                ValueType.INSTANT,
                                invoices.createdAt().instant()),
                        optional("day", ValueType.DAY, invoices.createdAt().day())),
                invoices.createdAt().key());
    }

    /** Tidying a code is a fifth of what a row costs PostgreSQL, and the usual one needs none. */
    private static Field<String> currency(InvoiceSource invoices) {
        Field<String> usual = DSL.inline(invoices.defaultCurrency());
        return DSL.when(invoices.storedCurrency().collate("C").eq(usual), usual)
                .otherwise(invoices.currency(invoices.storedCurrency()));
    }

    private static ModelSource daily(Model model, Table<?> stored, Field<Long> count, ValueType userId) {
        Function<Field<?>, Field<?>> column = like -> DSL.field(DSL.name(model.table(), like.getName()));
        Field<?> user = column.apply(CONTRIBUTIONS.USER_ID);
        return new ModelSource(
                model,
                stored.as(model.table()),
                stored.getQualifiedName(),
                List.of(
                        required("user_id", userId, user),
                        required("day", ValueType.DAY, column.apply(CONTRIBUTIONS.DAY))),
                List.of(required("total", ValueType.INT64, column.apply(count))),
                user);
    }
}
