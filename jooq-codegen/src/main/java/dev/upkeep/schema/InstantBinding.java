package dev.upkeep.schema;

import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.jooq.BindingGetResultSetContext;
import org.jooq.BindingSQLContext;
import org.jooq.BindingSetStatementContext;
import org.jooq.Converter;
import org.jooq.DataType;
import org.jooq.impl.AbstractBinding;
import org.jooq.impl.DSL;
import org.jooq.impl.SQLDataType;

/** Leaves {@code timestamptz} to the driver, which reads every value PostgreSQL can hold. */
public final class InstantBinding extends AbstractBinding<OffsetDateTime, Instant> {
    private static final long serialVersionUID = 1;
    private static final Converter<OffsetDateTime, Instant> CONVERTER = Converter.ofNullable(
            OffsetDateTime.class, Instant.class, OffsetDateTime::toInstant, at -> at.atOffset(ZoneOffset.UTC));

    public static final DataType<Instant> TYPE =
            SQLDataType.TIMESTAMPWITHTIMEZONE.asConvertedDataType(new InstantBinding());

    @Override
    public Converter<OffsetDateTime, Instant> converter() {
        return CONVERTER;
    }

    @Override
    protected void sqlInline(BindingSQLContext<Instant> context) {
        context.render().visit(DSL.inline(CONVERTER.to(context.value()), SQLDataType.TIMESTAMPWITHTIMEZONE));
    }

    @Override
    protected void sqlBind(BindingSQLContext<Instant> context) {
        context.render().sql(context.variable()).sql("::timestamptz");
    }

    @Override
    public void set(BindingSetStatementContext<Instant> context) throws SQLException {
        context.statement().setObject(context.index(), CONVERTER.to(context.value()), Types.TIMESTAMP_WITH_TIMEZONE);
    }

    @Override
    public void get(BindingGetResultSetContext<Instant> context) throws SQLException {
        context.value(CONVERTER.from(context.resultSet().getObject(context.index(), OffsetDateTime.class)));
    }
}
