package dev.upkeep.users;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.BadInputException;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private static TestApplication shop;

    @BeforeAll
    static void index() {
        shop = new TestApplication(300);
        shop.execute("""
                insert into customers (id, name) select n, 'Anna Berglund ' || n from generate_series(400, 700) n;
                insert into customers (id, name, email) values
                  (1001, 'Zoë Müller', 'zm@example.net'), (1002, 'Hugh O''Reilly', null), (1003, 'Иван Петров', null),
                  (1004, 'Stephen Smith', 'JSmith84@Acme-Corp.com'), (1005, 'Łukasz Weiß', 'first_last+shop@post.pl'),
                  (1006, 'Anne-Marie Sørensen', null), (1007, '山田太郎', null), (1008, '김 민준', null),
                  (1009, '100% Cotton', null), (1010, 'Back\\slash "Bob"', null), (1011, 'Anna Berg Olsen', null),
                  (1012, 'Anna Berg', 'azm@example.net'), (1013, repeat('x', 100000) || ' Longfellow', repeat('y', 9000)),
                  (1014, 'İbrahim Işık', null), (1015, 'Οδυσσέας Ελύτης', null), (1016, 'مُحَمَّد علي', null),
                  (1017, 'Nguyễn Đặng', null), (1018, null, null), (1023, repeat(repeat('ﷺ㍿', 30) || ' ', 20), null), (1019, 'Robin Williams', null),
                  (1020, 'Stefano Schmidt', null), (1021, 'Þóra Guðrún', null), (1022, 'प्रिया शर्मा', null)
                """);
        shop.attach(TestApplication.USERS);
        shop.complete(shop.upkeep().users().indexJob());
    }

    @AfterAll
    static void drop() {
        shop.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1001 | 1001
            zoe muller | 1001
            MÜLL z | 1001
            mueller | 1001
            ZM@example.net | 1001
            zm@ | 1001
            Zoë <zm@example.net> | 1001
            o'reilly | 1002
            O’Reilly | 1002
            oʼrei | 1002
            oreilly | 1002
            reilly hugh | 1002
            петров | 1003
            ivan petrov | 1003
            steven smyth | 1004
            steven smy | 1004
            smith84 | 1004
            @acme | 1004
            acme-corp.c | 1004
            mith84@ac | 1004
            h84@acme | 1004
            4@acme | 1004
            op@post.pl | 1005
            p@post | 1005
            p@ | 1005
            stephen acme | 1004
            stephen acm | 1004
            lukasz weiss | 1005
            t_last+ | 1005
            anne marie sorensen | 1006
            annemarie | 1006
            marie–anne | 1006
            山田 | 1007
            太郎 | 1007
            山田 太郎 | 1007
            김민준 | 1008
            민준 | 1008
            100% | 1009
            % | 1009
            back\\slash | 1010
            "bob" | 1010
            berg anna | 1012
            longfellow | 1013
            xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx | 1013
            ibrahim isik | 1014
            ΟΔΥΣΣΕΑΣ | 1015
            محمد | 1016
            nguyen dang | 1017
            robins william | 1019
            thora gudrun | 1021
            शर्मा | 1022
            """)
    void findsFirst(String text, String user) {
        assertThat(ids(text, 5)).first().isEqualTo(user);
    }

    @ParameterizedTest
    @ValueSource(strings = {"smi%", "sm_th", "'", "\\\\q", "q' or '1'='1", "a:* | b", "!&", "\u0301", "{0}?", "q\0q"})
    void specialCharactersAreText(String text) {
        assertThat(ids(text, 5)).isEmpty();
    }

    @Test
    void exactMatchesComeFirstHoweverManyOthersPrecedeThem() {
        assertThat(ids("anna berg", 3)).startsWith("1012", "1011").hasSize(3);
        assertThat(ids("zm@example.net", 1)).containsExactly("1001");
        assertThat(ids("zm@example.net", 5)).containsExactly("1001");
    }

    @Test
    void aLargeLimitGivesEveryMatchOnce() {
        assertThat(ids("an b", 1000)).hasSize(303).doesNotHaveDuplicates();
        assertThat(ids("example.org", 1000)).hasSize(300);
    }

    @Test
    void browsesByIdWithoutAText() {
        Users users = shop.upkeep().users();
        assertThat(ids(" ", 2)).containsExactly("1", "2");
        assertThat(users.after(new UserId("9"), 2))
                .extracting(User::name)
                .containsExactly("Customer 10", "Customer 11");
    }

    @ParameterizedTest
    @CsvSource({"anna berg, 303", "'', 624"})
    void pagesReachEveryResultOnce(String text, int count) {
        SearchPages pages = new SearchPages(shop.upkeep().users(), text);
        List<Match> all = new ArrayList<>();
        for (List<Match> page = pages.after(null, 40);
                !page.isEmpty();
                page = pages.after(page.get(page.size() - 1), 40)) {
            all.addAll(page);
        }
        assertThat(all).hasSize(count).doesNotHaveDuplicates();
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThatThrownBy(() -> ids("a", 0)).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> ids("a".repeat(1001), 1)).isInstanceOf(BadInputException.class);
        assertThat(ids("q-z ".repeat(250), 1)).isEmpty();
    }

    private static List<String> ids(String text, int limit) {
        return shop.upkeep().users().search(text, limit).stream()
                .map(match -> match.user().id().text())
                .toList();
    }
}
