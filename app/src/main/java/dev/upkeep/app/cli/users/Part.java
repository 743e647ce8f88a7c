package dev.upkeep.app.cli.users;

import dev.upkeep.contributions.Activity;
import dev.upkeep.contributions.ContributionCalendar;
import dev.upkeep.export.RowWriter;
import dev.upkeep.profile.Inbox;
import dev.upkeep.profile.Spend;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.Identity;
import dev.upkeep.users.User;
import java.util.List;
import java.util.function.Consumer;

/** One part of a user's profile as rows. The first column names the row. */
record Part(String name, List<String> columns, Consumer<RowWriter> rows) {
    static final List<String> FLAT_COLUMNS = List.of("part", "item", "field", "value");

    static Part identity(Identity identity) {
        User user = identity.user();
        return new Part(
                "user",
                List.of("user_id", "name", "email", "tenant", "created_at"),
                rows -> rows.row(user.id(), user.name(), user.email(), identity.tenant(), identity.createdAt()));
    }

    static Part standings(Spend spend) {
        return new Part(
                "spend",
                List.of("currency", "total", "rank", "invoices"),
                rows -> spend.standings()
                        .forEach(row -> rows.row(row.currency(), row.total(), row.rank(), row.invoices())));
    }

    static Part invoices(Spend spend) {
        return new Part(
                "invoices",
                List.of("invoice_id", "created_at", "amount", "currency", "status", "counted"),
                rows -> spend.invoices()
                        .forEach(row -> rows.row(
                                row.id(), row.at(), row.amount(), row.currency(), row.status(), row.counted())));
    }

    static Part activity(Activity year) {
        return new Part(
                "activity",
                List.of("since", "contributions", "active_days"),
                rows -> rows.row(year.lastTwelveMonths().first(), year.total(), year.activeDays()));
    }

    static Part days(Activity year) {
        return new Part(
                "days",
                ContributionCalendar.DAY_COLUMNS,
                rows -> year.counts().forEach((day, count) -> rows.row(day, count)));
    }

    static Part unviewed(UserId user, Inbox inbox) {
        return new Part("inbox", List.of("user_id", "unviewed"), rows -> rows.row(user, inbox.unviewed()));
    }

    static Part alerts(Inbox inbox) {
        return new Part(
                "alerts",
                List.of("alert_id", "created_at", "viewed", "summary"),
                rows -> inbox.alerts()
                        .forEach(row -> rows.row(row.id(), row.createdAt(), row.viewed(), row.summary())));
    }

    /** Writes a row for each value, as {@link #FLAT_COLUMNS}, so that parts of any shape make one document. */
    void flatten(RowWriter flat) {
        rows.accept(cells -> {
            for (int column = 1; column < cells.length; column++) {
                flat.row(name, cells[0], columns.get(column), cells[column]);
            }
        });
    }
}
