package dev.upkeep.connections;

import java.util.Optional;

/** Where passwords are kept. A call may block while the system asks the user to unlock it. */
public interface Keychain {
    /** Empty when there is no such password, or no keychain. */
    Optional<String> read(String account);

    /** Whether the password could be kept. */
    boolean write(String account, String password);

    void erase(String account);

    /** The macOS Keychain, the Windows Credential Manager, or the Linux desktop's Secret Service. */
    static Keychain ofSystem() {
        return new SystemKeychain();
    }
}
