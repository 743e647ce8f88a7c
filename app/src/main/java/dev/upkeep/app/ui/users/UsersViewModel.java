package dev.upkeep.app.ui.users;

import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.PagedRows;
import dev.upkeep.app.ui.kit.Read;
import dev.upkeep.app.ui.kit.RunModel;
import dev.upkeep.jobs.Jobs;
import dev.upkeep.schema.UserId;
import dev.upkeep.users.IndexStatus;
import dev.upkeep.users.Match;
import dev.upkeep.users.SearchPages;
import dev.upkeep.users.Users;
import java.time.Duration;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ListChangeListener;

/** A text and the users it finds. */
final class UsersViewModel {
    private static final Duration POLL = Duration.ofSeconds(5);

    final StringProperty text = new SimpleStringProperty("");
    final PagedRows<Match> rows;
    final Read<IndexStatus> status;
    final Read<Long> count;
    final RunModel index;

    private final Users users;
    private final Consumer<UserId> open;
    private boolean openWhenFound;

    UsersViewModel(Background background, Users users, Jobs jobs, Consumer<UserId> open) {
        this.users = users;
        this.open = open;
        rows = new PagedRows<>(background);
        status = background.poll(POLL, users::indexStatus);
        count = background.poll(POLL, users::estimatedCount);
        index = new RunModel(background, jobs, users.indexJob());
        index.onRest(run -> indexed());
        text.subscribe(this::search);
        // The rows are replaced just after the read stops loading, so a handler of that would see the old ones.
        rows.rows().addListener((ListChangeListener<Match>) change -> answered());
    }

    /** Opens the best match of the text as it stands. If its answer is still on the way, that is waited for. */
    void openBest() {
        if (rows.opening().loading().get()) {
            openWhenFound = true;
        } else if (rows.opening().error().get().isEmpty()) {
            rows.rows().stream()
                    .findFirst()
                    .ifPresent(best -> open.accept(best.user().id()));
        }
    }

    private void search(String typed) {
        openWhenFound = false;
        rows.show(new SearchPages(users, typed)::after);
    }

    private void answered() {
        if (openWhenFound && !rows.rows().isEmpty()) {
            openWhenFound = false;
            openBest();
        }
    }

    /** A list that shows users is left alone, so that nobody loses their place in it. */
    private void indexed() {
        status.reload();
        if (rows.rows().isEmpty()
                || status.current().filter(IndexStatus::rebuilding).isPresent()) {
            search(text.get());
        }
    }
}
