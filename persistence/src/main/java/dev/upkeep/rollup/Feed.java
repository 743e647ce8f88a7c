package dev.upkeep.rollup;

import static dev.upkeep.schema.generated.Tables.EVENT_CHANGES;
import static dev.upkeep.schema.generated.Tables.INVOICE_CHANGES;

import dev.upkeep.capture.LoggedColumn;
import dev.upkeep.mapping.MappedTable;
import dev.upkeep.mapping.Section;
import dev.upkeep.mapping.Sources;
import dev.upkeep.mapping.TimeColumn;
import dev.upkeep.schema.generated.tables.EventChanges;
import dev.upkeep.schema.generated.tables.InvoiceChanges;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Record;
import org.jooq.Select;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;
import org.jspecify.annotations.Nullable;

/**
 * Invoices or events as signed rows. Every table that it returns has the columns of the section's log, and is read
 * through the fields of {@link #INVOICE} or {@link #EVENT}. Values are as stored:
 * statuses and kinds are not filtered, and {@code at} is a key, null unless finite.
 */
public final class Feed {
    public static final InvoiceChanges INVOICE = INVOICE_CHANGES.as("changes");
    public static final EventChanges EVENT = EVENT_CHANGES.as("changes");

    /** The operation of a row that is read from the table for good; any other may cancel out with its opposite. */
    public static final String ROW = "row";

    /** The operation of a deleted row that the rollup has yet to count. */
    public static final String KEPT = "kept";

    /** The operation of a change that the trigger could not read. */
    public static final String LOST = "lost";

    static final String CHANGE = "change";
    static final String LOAN = "loan";

    final Section section;
    final MappedTable mapped;
    final TimeColumn time;
    final Table<?> log;
    final Field<String> op;
    final Field<Instant> at;
    private final List<LoggedColumn> columns;

    public Feed(Sources sources, Section section) {
        this.section = section;
        mapped = sources.table(section);
        time = section == Section.INVOICES
                ? sources.invoices().createdAt()
                : sources.events().createdAt();
        log = section == Section.INVOICES ? INVOICE : EVENT;
        op = section == Section.INVOICES ? INVOICE.OP : EVENT.OP;
        at = section == Section.INVOICES ? INVOICE.AT : EVENT.AT;
        columns = LoggedColumn.of(sources, section);
    }

    /** The application's rows that meet a condition on its own columns, each with the sign +1. */
    public Table<?> rows(Condition where) {
        return asLog(select(ROW, 1, where));
    }

    /**
     * What the ledger lacks, given the cursor's position in the same MVCC snapshot.
     *
     * @param narrowing a condition on the application's columns that helps it use an index; it does not filter
     *     the logged rows
     */
    public Table<?> pending(@Nullable Instant position, Condition narrowing) {
        return asLog(select(ROW, 1, DSL.and(isAhead(position), narrowing))
                .unionAll(DSL.select(log.fields()).from(log).where(applies(position))));
    }

    /** How many rows and corrections wait, counted up to a limit. Rows that are counted on loan do not wait. */
    public long backlog(DSLContext sql, @Nullable Instant position, int limit) {
        long rows = sql.fetchCount(
                DSL.selectOne().from(mapped.table()).where(isAhead(position)).limit(limit));
        long corrections = sql.fetchCount(
                DSL.selectOne().from(log).where(applies(position), op.ne(LOAN)).limit(limit));
        return Math.min(limit, Math.max(0, rows - sql.fetchCount(log, op.eq(LOAN))) + corrections);
    }

    /** The application's rows that meet a condition and are in the ledger: behind the cursor, or on loan. */
    public Table<?> counted(@Nullable Instant position, Condition where) {
        Condition lent = time.key().in(DSL.select(at).from(log).where(op.eq(LOAN)));
        return rows(where.and(
                position == null ? DSL.falseCondition() : isPassed(position).or(lent)));
    }

    Select<Record> select(String operation, int sign, Condition where) {
        Map<String, Field<?>> values = new HashMap<>();
        for (LoggedColumn column : columns) {
            values.put(
                    column.target().getName(),
                    DSL.field(
                            column.read("{0}"),
                            column.target().getDataType(),
                            mapped.field(column.source().name(), SQLDataType.OTHER)));
        }
        values.put(op.getName(), DSL.inline(operation).cast(SQLDataType.CLOB));
        values.put(INVOICE.SIGN.getName(), DSL.inline(sign).cast(SQLDataType.SMALLINT));
        List<Field<?>> fields = new ArrayList<>();
        for (Field<?> field : log.fields()) {
            fields.add(values.getOrDefault(field.getName(), DSL.castNull(SQLDataType.CLOB))
                    .as(field.getName()));
        }
        return DSL.select(fields).from(mapped.table()).where(where);
    }

    Table<?> asLog(Select<Record> rows) {
        return rows.asTable(log.getName());
    }

    /** Not yet passed. Before the first step that is every row; after it, rows without a finite key are behind. */
    Condition isAhead(@Nullable Instant position) {
        return position == null ? DSL.noCondition() : time.key().gt(position).and(time.isFinite());
    }

    Condition isPassed(Instant position) {
        return time.key().le(position).or(time.key().isNull()).or(DSL.condition("{0} = 'infinity'", time.key()));
    }

    /** The log rows that change the ledger. For the others, the range scan sees or saw the effect. */
    Condition applies(@Nullable Instant position) {
        Condition behind = position == null ? DSL.falseCondition() : at.isNull().or(at.le(position));
        return DSL.or(
                op.eq(DSL.inline(CHANGE)).and(behind), op.eq(DSL.inline(KEPT)).andNot(behind), op.eq(DSL.inline(LOAN)));
    }
}
