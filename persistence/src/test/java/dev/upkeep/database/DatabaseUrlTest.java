package dev.upkeep.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.testkit.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseUrlTest {
    private static DatabaseAddress parse(String url) {
        return DatabaseUrl.parse(url, Map.of("PGUSER", "fallback"));
    }

    @ParameterizedTest
    @CsvSource({
        "postgresql://ann@db.example:6432/shop, postgresql://ann@db.example:6432/shop",
        "postgres://ann:secret@my_db/shop, postgresql://ann@my_db:5432/shop",
        "jdbc:postgresql://[::1]:5433/my+shop?user=ann@corp, postgresql://ann@corp@[::1]:5433/my shop",
        "postgresql://z%C3%B6e@localhost/a+b%2Fc, postgresql://zöe@localhost:5432/a+b/c",
        "postgresql://, postgresql://fallback@localhost:5432/fallback",
        "postgresql:///shop?host=h&port=1&currentSchema=x, postgresql://fallback@h:1/shop"
    })
    void readsEveryForm(String url, String address) {
        assertThat(parse(url)).hasToString(address);
    }

    @Test
    void takesThePasswordFromTheUrlBeforeTheEnvironment() {
        Map<String, String> environment = Map.of("PGPASSWORD", "other");
        assertThat(DatabaseUrl.parse("postgres://a:p@s:s%2F+@h/d", environment).options())
                .containsEntry("password", "p@s:s/+");
        assertThat(DatabaseUrl.parse("postgres://a@h/d", environment).options()).containsEntry("password", "other");
    }

    @ParameterizedTest
    @CsvSource({
        "localhost/d, prefer",
        "127.0.0.1/d, prefer",
        "[::1]/d, prefer",
        "db.example/d, verify-full",
        "127.0.0.1.example/d, verify-full",
        "localhost/d?host=db.example, verify-full",
        "db.example/d?sslmode=require, require",
        "db.example/d?ssl=false, disable",
        "localhost/d?ssl=true, verify-full"
    })
    void verifiesEveryHostButLoopback(String rest, String mode) {
        assertThat(parse("postgresql://" + rest).options()).containsEntry("sslmode", mode);
    }

    @Test
    void aServerWithoutTlsIsNotTakenForAWrongPassword() {
        DatabaseAddress address = parse(TestServer.address("postgres", "postgres") + "?sslmode=verify-full");
        assertThatThrownBy(() -> Database.open(address))
                .hasMessageContaining("sslmode")
                .matches(failure -> SqlFailure.of(failure) != SqlFailure.LOGIN);
    }

    @Test
    void trustsTheSystemUnlessGivenARootCertificate() {
        assertThat(parse("postgresql://h/d").options()).containsKey("sslfactory");
        assertThat(parse("postgresql://h/d?sslrootcert=system").options()).containsOnlyKeys("sslfactory", "sslmode");
        assertThat(parse("postgresql://h/d?sslrootcert=/ca.pem").options()).containsOnlyKeys("sslrootcert", "sslmode");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mysql://a:secret@h/d",
                "postgresql://a:secret/d",
                "postgresql://a:12/secret@h/d",
                "postgresql://a:12?secret=x@h/d",
                "postgresql://a:%secret@h/d",
                "postgresql://a:secret@h:99999/d",
                "postgresql://a:secret@h1,h2/d",
                "postgresql://h/d?sslmode=secret",
                "postgresql://h/d?secret",
                "postgresql://h/d?socketFactory=secret",
                "host=h password=secret"
            })
    void refusesWithoutQuoting(String url) {
        assertThatThrownBy(() -> parse(url))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }
}
