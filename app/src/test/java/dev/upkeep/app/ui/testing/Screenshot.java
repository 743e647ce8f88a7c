package dev.upkeep.app.ui.testing;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Scene;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javax.imageio.ImageIO;

/** A picture of the window with its open dialogs. */
final class Screenshot {
    private Screenshot() {}

    static BufferedImage of(Stage stage) {
        BufferedImage picture = of(stage.getScene());
        for (javafx.stage.Window other : javafx.stage.Window.getWindows()) {
            if (other instanceof Stage dialog && stage.equals(dialog.getOwner())) {
                BufferedImage part = of(dialog.getScene());
                java.awt.Graphics2D graphics = picture.createGraphics();
                graphics.setColor(new java.awt.Color(0, 0, 0, 90));
                graphics.fillRect(0, 0, picture.getWidth(), picture.getHeight());
                graphics.drawImage(
                        part,
                        (picture.getWidth() - part.getWidth()) / 2,
                        (picture.getHeight() - part.getHeight()) / 2,
                        null);
            }
        }
        return picture;
    }

    static void write(BufferedImage picture, Path file) {
        try {
            Files.createDirectories(file.getParent());
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static BufferedImage of(Scene scene) {
        WritableImage image = scene.snapshot(null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        return picture;
    }
}
