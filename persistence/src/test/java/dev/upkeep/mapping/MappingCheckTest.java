package dev.upkeep.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.access.Level;
import dev.upkeep.attach.OwnSchema;
import dev.upkeep.database.BadInputException;
import dev.upkeep.testkit.TestApplication;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MappingCheckTest {
    private static final String RIGHT = "time_zone = \"Europe/Paris\"\n" + TestApplication.EVERYTHING;

    @RegisterExtension
    final TestApplication shop = new TestApplication(1);

    @Test
    void aWrongValueNamesItsKeyAndTheNearestMatch() {
        assertWrong("Europe/Paris", "Paris", "time_zone", "Europe/Paris");
        assertWrong("EUR", "€", "invoices.default_currency", "not a currency code");
        assertWrong("orders", "order", "invoices.table", "orders");
        assertWrong("placed_at", "placed", "invoices.created_at", "placed_at");
        assertWrong("amount", "status", "invoices.amount", "must be a numeric column");
        assertWrong("customer", "currency", "invoices.user_id", "users.id has bigint");
        assertWrong("unread", "id", "users.unviewed_alerts", "also mapped as users.id");
        assertWrong("read_at", "sent_at", "alerts.viewed_at", "also mapped as alerts.created_at");
        assertWrong("orders", "orders; drop table orders", "invoices.table", "is not a table");
    }

    @Test
    void namesAreTakenAsTheCatalogSpellsThem() {
        shop.execute("create schema \"My App\"; create domain label as varchar(20);"
                + " create table \"My App\".\"User.{0}?\" (\"Id\" uuid, \"it's \"\"x\"\" ? %s\" label)");

        shop.attach("[users]\ntable = 'My App.User.{0}?'\nid = 'Id'\nname = \"it's \\\"x\\\" ? %s\"");
        shop.upkeep().grants().grant(Level.ADMIN, shop.createRole("admin"));
        shop.execute("insert into \"My App\".\"User.{0}?\" values (gen_random_uuid(), 'Ada')");

        UserSource users = shop.upkeep().mapped().sources().users();
        assertThat(users.idType()).isEqualTo(IdType.UUID);
        assertThat(shop.database()
                        .sql()
                        .select(users.name())
                        .from(users.table())
                        .fetch(users.name()))
                .containsExactly("Ada");
        assertThat(shop.value("select count(user_id) from upkeep.user_changes")).isNotEqualTo("0");
    }

    private void assertWrong(String right, String wrong, String key, String words) {
        Mapping mapping = MappingFile.parse(RIGHT.replaceFirst('"' + right + '"', '"' + wrong + '"'));
        assertThatThrownBy(() -> shop.upkeep().attachment().attach(mapping))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(key + " = ")
                .hasMessageContaining(words);
        assertThat(OwnSchema.state(shop.database().sql())).isEqualTo(OwnSchema.State.ABSENT);
    }
}
