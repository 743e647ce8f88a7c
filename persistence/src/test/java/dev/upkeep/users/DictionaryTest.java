package dev.upkeep.users;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.testkit.TestApplication;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jooq.DSLContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DictionaryTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(0);

    private final CollisionRetry retry = new CollisionRetry();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    @BeforeEach
    void attach() {
        shop.attach(TestApplication.USERS);
    }

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    @Test
    void returnsIdsInInputOrderAndDerivesOnlyNewWords() {
        List<String> derived = new ArrayList<>();
        Dictionary dictionary = new Dictionary(retry, word -> {
            derived.add(word);
            return Forms.of(word);
        });
        DSLContext sql = shop.database().sql();

        assertThat(ids(dictionary.findOrCreate(sql, List.of("zoë", "adams", "zoë"))))
                .containsExactly(2, 1, 2);
        Dictionary.Found again = dictionary.findOrCreate(sql, List.of("zoë", "miller", "adams"));

        assertThat(ids(again)).containsExactly(2, 3, 1);
        assertThat(again.words().get(2).forms()).isEqualTo(new Forms("adams", "adam", List.of("ATMS")));
        assertThat(derived).containsExactly("adams", "zoë", "miller");
    }

    @Test
    void sixteenThreadsWithOverlappingWordsInOppositeOrdersAgree() throws Exception {
        CyclicBarrier allHaveLookedUp = new CyclicBarrier(16);
        List<Future<List<Word>>> results = new ArrayList<>();
        for (int thread = 0; thread < 16; thread++) {
            List<String> words = new ArrayList<>(List.of("own" + thread));
            IntStream.range(0, 60).forEach(number -> words.add("shared" + number));
            if (thread % 2 == 1) {
                Collections.reverse(words);
            }
            DSLContext session = shop.database().sql(shop.session());
            Dictionary dictionary = new Dictionary(retry, word -> {
                if (word.startsWith("own")) {
                    meet(allHaveLookedUp);
                }
                return Forms.of(word);
            });
            results.add(threads.submit(() -> session.transactionResult(
                    tx -> dictionary.findOrCreate(tx.dsl(), words).words())));
        }

        Set<String> seen = new HashSet<>();
        for (Future<List<Word>> result : results) {
            result.get(2, TimeUnit.MINUTES).forEach(word -> seen.add(word.text() + "|" + word.id()));
        }
        assertThat(seen)
                .hasSize(76)
                .containsExactlyInAnyOrderElementsOf(shop.rows("select word, id from upkeep.words"));
        assertThat(retry.collisions()).isEqualTo(15);
    }

    @Test
    void aCollisionLeavesTheCallersTransactionIntact() {
        Dictionary dictionary = new Dictionary(retry, word -> {
            shop.execute("insert into upkeep.words (word, folded, stem, sounds) values ('ada', 'ada', 'ada', '{}')");
            return Forms.of(word);
        });

        shop.database().transaction(tx -> {
            tx.execute("insert into customers (id) values (1)");
            assertThat(ids(dictionary.findOrCreate(tx, List.of("ada")))).containsExactly(1);
        });

        assertThat(retry.collisions()).isEqualTo(1);
        assertThat(shop.rows("select id from customers")).containsExactly("1");
    }

    @Test
    void newWordsAreRolledBackWithTheCaller() {
        assertThatThrownBy(() -> shop.database().transaction(tx -> {
                    new Dictionary(retry, Forms::of).findOrCreate(tx, List.of("ada"));
                    throw new IllegalStateException("undo");
                }))
                .hasMessage("undo");
        assertThat(shop.rows("select word from upkeep.words")).isEmpty();
    }

    @Test
    void givesUpAfterFourRetries() {
        assertThatThrownBy(() -> retry.call(
                        shop.database().sql(), tx -> tx.execute("insert into customers (id) values (1), (1)")))
                .isInstanceOf(TooManyCollisionsException.class);
        assertThat(retry.collisions()).isEqualTo(5);
    }

    @Test
    void otherFailuresAreNeitherRetriedNorCounted() {
        assertThatThrownBy(() -> retry.call(shop.database().sql(), tx -> tx.execute("select 1 / 0")))
                .hasMessageContaining("division by zero");
        assertThat(retry.collisions()).isZero();
    }

    private static List<Integer> ids(Dictionary.Found found) {
        return found.words().stream().map(Word::id).toList();
    }

    private static void meet(CyclicBarrier barrier) {
        try {
            barrier.await(2, TimeUnit.MINUTES);
        } catch (Exception failure) {
            throw new IllegalStateException(failure);
        }
    }
}
