package dev.upkeep.app.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.upkeep.app.ui.kit.Background;
import dev.upkeep.app.ui.kit.Layouts;
import dev.upkeep.app.ui.kit.Read;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javafx.application.Application;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** Keeps the scene in the chosen theme. The root has the style class {@code dark} while the colours are dark. */
final class Appearance {
    static {
        // A font of its own gives every platform the same layout.
        for (String face : List.of("fonts/Inter-Regular.otf", "fonts/Inter-Bold.otf")) {
            Font.loadFont(Layouts.resource("shell", face).toExternalForm(), 0);
        }
    }

    private final Scene scene;
    private final ObjectProperty<Theme> theme;
    private final Read<Boolean> desktopIsDark;

    Appearance(Scene scene, ObjectProperty<Theme> theme, Background background) {
        this.scene = scene;
        this.theme = theme;
        desktopIsDark = background.read();
        scene.getStylesheets().addAll(Layouts.stylesheet("kit"), Layouts.stylesheet("shell"));
        desktopIsDark.onValue(dark -> apply());
        theme.subscribe(chosen -> {
            apply();
            askDesktop();
        });
    }

    void askDesktop() {
        if (theme.get() == Theme.SYSTEM) {
            desktopIsDark.refresh(Appearance::desktopPrefersDark);
        }
    }

    private void apply() {
        boolean dark = theme.get() == Theme.SYSTEM ? desktopIsDark.current().orElse(false) : theme.get() == Theme.DARK;
        String sheet = (dark ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!sheet.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(sheet);
        }
        scene.getRoot().getStyleClass().remove("dark");
        if (dark) {
            scene.getRoot().getStyleClass().add("dark");
        }
    }

    /** JavaFX 21 cannot tell, so the desktop's own tool is asked. */
    private static boolean desktopPrefersDark() {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            String key = "HKCU\\Software\\Microsoft\\Windows\\CurrentVersion\\Themes\\Personalize";
            return answer("reg", "query", key, "/v", "AppsUseLightTheme").contains("0x0");
        }
        return system.startsWith("Mac")
                ? answer("defaults", "read", "-g", "AppleInterfaceStyle").contains("Dark")
                : answer("gsettings", "get", "org.gnome.desktop.interface", "color-scheme")
                        .contains("dark");
    }

    private static String answer(String... command) {
        ProcessBuilder tool = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        try (InputStream output = tool.start().getInputStream()) {
            return new String(output.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException noSuchTool) {
            return "";
        }
    }
}
