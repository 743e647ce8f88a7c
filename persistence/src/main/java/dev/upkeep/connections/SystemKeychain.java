package dev.upkeep.connections;

import com.github.javakeyring.Keyring;
import com.github.javakeyring.PasswordAccessException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The platform's keychain, opened for each call. */
final class SystemKeychain implements Keychain {
    private static final String SERVICE = "Upkeep";

    private interface Use {
        @Nullable
        String on(Keyring keyring) throws PasswordAccessException;
    }

    @Override
    public Optional<String> read(String account) {
        return use(keyring -> keyring.getPassword(SERVICE, account));
    }

    @Override
    public boolean write(String account, String password) {
        return use(keyring -> {
                    keyring.setPassword(SERVICE, account, password);
                    return keyring.getPassword(SERVICE, account);
                })
                .equals(Optional.of(password));
    }

    @Override
    public void erase(String account) {
        use(keyring -> {
            keyring.deletePassword(SERVICE, account);
            return null;
        });
    }

    /** Only the kind of failure is logged, since a backend's message may quote what it was given. */
    private static Optional<String> use(Use use) {
        try (Keyring keyring = Keyring.create()) {
            return Optional.ofNullable(use.on(keyring));
        } catch (Exception | LinkageError failure) {
            LoggerFactory.getLogger(SystemKeychain.class)
                    .info("No keychain: {}", failure.getClass().getSimpleName());
            return Optional.empty();
        }
    }
}
