package dev.upkeep.app.ui.calendar;

import dev.upkeep.database.UpkeepException;
import dev.upkeep.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.temporal.WeekFields;
import java.util.Locale;

/** The first day of the week: the user's choice, kept in the home folder, or else the locale's. */
public final class WeekStart {
    private WeekStart() {}

    public static DayOfWeek load(Home home) {
        try {
            return DayOfWeek.valueOf(Files.readString(file(home)).strip());
        } catch (IOException | IllegalArgumentException notChosen) {
            return ofLocale();
        }
    }

    private static DayOfWeek ofLocale() {
        return WeekFields.of(Locale.getDefault(Locale.Category.FORMAT)).getFirstDayOfWeek();
    }

    static void save(Home home, DayOfWeek day) {
        try {
            Files.createDirectories(home.folder());
            Files.writeString(file(home), day.name());
        } catch (IOException failure) {
            throw new UpkeepException("Cannot save " + file(home) + "; check that it may be written to.", failure);
        }
    }

    private static Path file(Home home) {
        return home.folder().resolve("week-start");
    }
}
