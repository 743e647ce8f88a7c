package dev.upkeep.connections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upkeep.database.DatabaseAddress;
import dev.upkeep.database.DatabaseUrl;
import dev.upkeep.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedConnectionsTest {
    private static final DatabaseAddress ADDRESS =
            DatabaseUrl.parse("postgresql://ann:s3cret@db.example.org/shop?sslpassword=s3cret", Map.of());

    @TempDir
    Path folder;

    private final MapKeychain keychain = new MapKeychain();

    @Test
    void aPasswordGoesToTheKeychainAndNotToTheFile() {
        connections().save(new SavedConnection("Production", "#cf222e", ADDRESS, true), "s3cret", null);

        SavedConnection saved = connections().all().get(0);
        assertThat(folder.resolve("connections.json"))
                .content()
                .contains("Production")
                .doesNotContain("s3cret");
        assertThat(connections().address(saved).options())
                .containsEntry("password", "s3cret")
                .containsEntry("sslmode", "verify-full");

        connections().delete(saved);
        assertThat(connections().all()).isEmpty();
        assertThat(keychain.passwords).isEmpty();
    }

    @Test
    void withoutAKeychainThePasswordIsNotKept() {
        keychain.available = false;

        SavedConnection saved =
                connections().save(new SavedConnection("Production", "", ADDRESS, true), "s3cret", null);

        assertThat(saved.inKeychain()).isFalse();
        assertThat(connections().address(saved).options()).doesNotContainKey("password");
    }

    @Test
    void aPasswordSurvivesARenameButDoesNotFollowToAnotherHost() {
        SavedConnection first = connections().save(new SavedConnection("A", "", ADDRESS, true), "s3cret", null);
        SavedConnection renamed = connections().save(new SavedConnection("B", "", ADDRESS, true), "", first);
        assertThat(connections().address(renamed).options()).containsKey("password");

        DatabaseAddress elsewhere = DatabaseUrl.parse("postgresql://ann@other.example.org/shop", Map.of());
        SavedConnection moved = connections().save(new SavedConnection("B", "", elsewhere, true), "", renamed);

        assertThat(connections().all()).containsExactly(moved);
        assertThat(moved.inKeychain()).isFalse();
        assertThat(keychain.passwords).isEmpty();
    }

    @Test
    void aTakenNameAndADamagedFileAreRefused() throws IOException {
        SavedConnection saved = connections().save(new SavedConnection("A", "", ADDRESS, false), "", null);
        assertThatThrownBy(() -> connections().save(saved, "", null)).hasMessageContaining("already");

        Path file = Files.writeString(folder.resolve("connections.json"), "[{\"name\": \"A\"}]");
        assertThatThrownBy(() -> connections().save(saved, "", null)).hasMessageContaining(file.toString());
    }

    @Test
    void editingALoopbackHostIntoARemoteOneDemandsACertificate() {
        Map<String, String> fields =
                AddressFields.of(DatabaseUrl.parse("postgresql://a%20b+c@localhost/shop", Map.of()));
        fields.put("host", "db.example.org");

        assertThat(AddressFields.address(fields).user()).isEqualTo("a b+c");
        assertThat(AddressFields.address(fields).options()).containsEntry("sslmode", "verify-full");
        fields.put("sslmode", "require");
        assertThat(AddressFields.of(AddressFields.address(fields))).isEqualTo(fields);
    }

    private SavedConnections connections() {
        return new SavedConnections(new Home(folder), keychain);
    }

    private static final class MapKeychain implements Keychain {
        final Map<String, String> passwords = new HashMap<>();
        boolean available = true;

        @Override
        public Optional<String> read(String account) {
            return Optional.ofNullable(passwords.get(account));
        }

        @Override
        public boolean write(String account, String password) {
            if (available) {
                passwords.put(account, password);
            }
            return available;
        }

        @Override
        public void erase(String account) {
            passwords.remove(account);
        }
    }
}
