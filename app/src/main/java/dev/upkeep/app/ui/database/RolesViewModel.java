package dev.upkeep.app.ui.database;

import dev.upkeep.access.Grant;
import dev.upkeep.access.Grants;
import dev.upkeep.access.Level;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Read;
import java.time.Duration;
import java.util.List;

/** The granted roles, and granting and revoking. */
final class RolesViewModel {
    final Read<List<Grant>> granted;
    final Read<List<String>> candidates;

    private final Background background;
    private final Grants grants;

    RolesViewModel(Background background, Grants grants) {
        this.background = background;
        this.grants = grants;
        granted = background.poll(Duration.ofSeconds(10), grants::all);
        candidates = background.poll(Duration.ofSeconds(10), grants::candidates);
    }

    void grant(Level level, String role) {
        background.run(() -> grants.grant(level, role), granted::reload);
    }

    void revoke(String role) {
        background.run(() -> grants.revoke(role), granted::reload);
    }
}
