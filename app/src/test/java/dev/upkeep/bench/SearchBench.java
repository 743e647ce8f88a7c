package dev.upkeep.bench;

import dev.upkeep.users.Users;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Search at each keystroke of some users' full names, from the third letter on. */
final class SearchBench {
    private static final int RESULTS = 20;

    private final Shop shop;
    private final Users users;

    SearchBench(Shop shop) {
        this.shop = shop;
        users = shop.upkeep().users();
    }

    void run() {
        shop.attachAll();
        Report.alone("First index of users", shop.time(() -> shop.complete(users.indexJob())));
        shop.execute("vacuum analyze");
        keystrokes(30).forEach(text -> users.search(text, RESULTS));
        List<String> typed = keystrokes(12);
        List<Double> ours = typed.stream()
                .map(text -> Timing.once(() -> users.search(text, RESULTS)))
                .toList();
        Report.times(
                "Search, median keystroke",
                Timing.percentile(ours, 50),
                "ILIKE '%text%'",
                Timing.percentile(ilike(typed.subList(0, 15)), 50));
        shop.execute(
                "create extension pg_trgm; create index trigrams on customers using gin (name gin_trgm_ops, email gin_trgm_ops)");
        List<Double> trigram = ilike(typed);
        for (int percent : List.of(50, 95)) {
            Report.times(
                    percent == 50 ? "Search, median keystroke" : "Search, 95th percentile",
                    Timing.percentile(ours, percent),
                    "the same on a trigram index",
                    Timing.percentile(trigram, percent));
        }
        for (String name : names(5)) {
            Report.agree(
                    "The first matches",
                    users.search(name, RESULTS).get(0).user().name(),
                    name);
        }
        shop.execute("drop extension pg_trgm cascade");
    }

    private List<Double> ilike(List<String> typed) {
        return typed.stream()
                .map(text -> Timing.once(() -> shop.rows("select id, name, email from customers where name ilike '%"
                        + text + "%' or email ilike '%" + text + "%' order by name limit " + RESULTS)))
                .toList();
    }

    private List<String> keystrokes(int people) {
        return names(people).stream()
                .flatMap(name -> IntStream.rangeClosed(3, name.length())
                        .mapToObj(length -> name.substring(0, length).toLowerCase(Locale.ROOT)))
                .toList();
    }

    private List<String> names(int people) {
        return shop.rows("select name from customers order by random() limit " + people);
    }
}
