package dev.upkeep.users;

import dev.upkeep.database.BadInputException;
import dev.upkeep.database.Database;
import dev.upkeep.jobs.Job;
import dev.upkeep.mapping.MappedDatabase;
import dev.upkeep.mapping.UserSource;
import dev.upkeep.schema.UserId;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds, lists and identifies the application's users. */
public final class Users {
    public static final int MOST_RESULTS = 100_000;

    /** In characters. */
    public static final int LONGEST_SEARCH = 1_000;

    private final Database database;
    private final MappedDatabase mapped;

    public Users(Database database, MappedDatabase mapped) {
        this.database = database;
        this.mapped = mapped;
    }

    public Job<IndexFigures> indexJob() {
        return new IndexJob(IndexJob.BATCH);
    }

    public IndexStatus indexStatus() {
        UserSource users = mapped.sources().users();
        return database.consistentRead(tx -> new IndexGauge(tx, users).status());
    }

    /** The best matches first. A blank text lists the first users, in the order of their ids. */
    public List<Match> search(String text, int limit) {
        if (limit < 1 || limit > MOST_RESULTS) {
            throw new BadInputException("The limit must be from 1 to " + MOST_RESULTS + ", not " + limit + ".");
        }
        if (text.length() > LONGEST_SEARCH) {
            throw new BadInputException("A search can have up to " + LONGEST_SEARCH + " characters; shorten it.");
        }
        String typed = text.replaceAll("[\\p{Z}\\p{Cc}]", " ").strip();
        return typed.isEmpty()
                ? Match.listed(after(null, limit))
                : new Search(database.sql(), mapped.sources().users(), typed, limit).run();
    }

    /** The users that follow this one in the order of ids; from the start if it is null. */
    public List<User> after(@Nullable UserId last, int limit) {
        return rows().pageAfter(last, limit);
    }

    /** About how many users there are; zero when the database has no figure yet. */
    public long estimatedCount() {
        return rows().estimate();
    }

    /** Empty when the user has been deleted. */
    public Optional<Identity> identity(UserId user) {
        return rows().identity(user);
    }

    /** The user whose id was typed, who must exist. */
    public UserId require(String typed) {
        return mapped.sources().users().require(database.sql(), typed);
    }

    private UserRows rows() {
        return new UserRows(database.sql(), mapped.sources().users());
    }
}
