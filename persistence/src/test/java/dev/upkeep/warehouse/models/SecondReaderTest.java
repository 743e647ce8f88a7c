package dev.upkeep.warehouse.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.SqlFailure;
import dev.upkeep.database.UpkeepException;
import dev.upkeep.testkit.TestApplication;
import dev.upkeep.testkit.TestDatabase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SecondReaderTest {
    @RegisterExtension
    final TestApplication application = new TestApplication(3);

    private final SecondReader second = new SecondReader(application.database());

    @Test
    void addsUpBothAndCommitsTheOthersWork() {
        assertThat(second.alongside(() -> 10, tx -> tx.execute("delete from customers")))
                .isEqualTo(13);
        assertThat(application.value("select count(*) from customers")).isEqualTo("0");
    }

    @Test
    void givesWayToALockAsAStepDoes() {
        TestDatabase.execute(application.session(), "begin; lock table customers");

        assertThatThrownBy(() -> second.alongside(() -> 0, tx -> tx.execute("table customers")))
                .isInstanceOfSatisfying(
                        RuntimeException.class,
                        failure -> assertThat(SqlFailure.of(failure).isContention())
                                .isTrue());
    }

    @Test
    void eitherFailureKeepsItsSentence() {
        UpkeepException failure = new UpkeepException("A row has no id.");

        assertThatThrownBy(() -> second.alongside(() -> 0, tx -> {
                    throw failure;
                }))
                .isSameAs(failure);
        assertThatThrownBy(() -> second.alongside(
                        () -> {
                            throw failure;
                        },
                        tx -> 0))
                .isSameAs(failure);
    }
}
