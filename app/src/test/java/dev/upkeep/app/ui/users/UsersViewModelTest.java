package dev.upkeep.app.ui.users;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upkeep.app.ui.testing.SteppedThreads;
import dev.upkeep.schema.UserId;
import dev.upkeep.testkit.TestApplication;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class UsersViewModelTest {
    @RegisterExtension
    final TestApplication shop = new TestApplication(30);

    private final SteppedThreads threads = new SteppedThreads();
    private final List<UserId> opened = new ArrayList<>();
    private UsersViewModel model;

    @BeforeEach
    void open() {
        shop.attach(TestApplication.USERS);
        shop.complete(shop.upkeep().users().indexJob());
        model = new UsersViewModel(
                threads.background(), shop.upkeep().users(), shop.upkeep().jobs(), opened::add);
        threads.settle();
    }

    @Test
    void anAnswerThatArrivesAfterTheNextKeystrokeIsDropped() {
        assertThat(model.rows.rows()).hasSize(30);
        List<Integer> sizes = new ArrayList<>();
        model.rows.opening().onValue(rows -> sizes.add(rows.size()));

        model.text.set("c2");
        threads.runWork();
        model.text.set("c21@");
        threads.settle();

        assertThat(sizes).containsExactly(30, 1);
    }

    @Test
    void enterWaitsForTheAnswerToWhatWasTyped() {
        model.text.set("customer 17");
        model.openBest();
        assertThat(opened).isEmpty();

        threads.settle();
        assertThat(opened).containsExactly(new UserId("17"));
    }

    @Test
    void enterOnNobodyOpensNobodyLater() {
        model.text.set("qqq");
        model.openBest();
        threads.settle();
        model.text.set("customer");
        threads.settle();

        assertThat(opened).isEmpty();
    }
}
