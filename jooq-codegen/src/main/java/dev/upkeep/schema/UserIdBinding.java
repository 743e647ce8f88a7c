package dev.upkeep.schema;

import java.sql.SQLException;
import java.sql.Types;
import org.jooq.BindingGetResultSetContext;
import org.jooq.BindingSetStatementContext;
import org.jooq.Converter;
import org.jooq.DataType;
import org.jooq.impl.AbstractBinding;
import org.jooq.impl.SQLDataType;

/** Sends an id without a type, so that PostgreSQL gives it the type of the column it meets. */
public final class UserIdBinding extends AbstractBinding<String, UserId> {
    private static final long serialVersionUID = 1;
    private static final Converter<String, UserId> CONVERTER =
            Converter.ofNullable(String.class, UserId.class, UserId::new, UserId::text);

    public static final DataType<UserId> TYPE = SQLDataType.CLOB.asConvertedDataType(new UserIdBinding());

    @Override
    public Converter<String, UserId> converter() {
        return CONVERTER;
    }

    @Override
    public void set(BindingSetStatementContext<UserId> context) throws SQLException {
        context.statement().setObject(context.index(), CONVERTER.to(context.value()), Types.OTHER);
    }

    @Override
    public void get(BindingGetResultSetContext<UserId> context) throws SQLException {
        context.value(CONVERTER.from(context.resultSet().getString(context.index())));
    }
}
