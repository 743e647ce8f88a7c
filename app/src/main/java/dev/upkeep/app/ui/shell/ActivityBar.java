package dev.upkeep.app.ui.shell;

import dev.upkeep.app.ui.kit.Destination;
import dev.upkeep.app.ui.kit.Navigation;
import dev.upkeep.app.ui.kit.Nodes;
import dev.upkeep.app.ui.kit.RunWords;
import dev.upkeep.app.ui.kit.TimeLabel;
import dev.upkeep.app.ui.kit.Tone;
import dev.upkeep.jobs.Run;
import java.util.Locale;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The status bar's view of the jobs. It links to the Jobs screen. */
final class ActivityBar {
    private final ActivityModel model;
    private final Navigation navigation;
    private final FontIcon icon = new FontIcon(Feather.ACTIVITY);
    private final StackPane mark = Nodes.styled(new StackPane(icon), "toned");
    private final Hyperlink summary;
    private final ProgressBar bar = new ProgressBar(0);
    private final TimeLabel ended = Nodes.styled(new TimeLabel(), "caption");
    private final Label others = Nodes.label("", "caption");

    private ActivityBar(ActivityModel model, Navigation navigation) {
        this.model = model;
        this.navigation = navigation;
        summary = Nodes.link(Shell.TEXT.get("activity.none"), () -> navigation.open(Destination.JOBS));
        summary.setId("activity");
        ended.setAbsent("");
        Nodes.show(bar, false);
        model.activity()
                .onValue(now -> ActivityModel.foremost(now)
                        .ifPresent(run -> show(run, now.unfinished().size() - 1)));
    }

    static void fill(HBox place, ActivityModel model, Navigation navigation) {
        ActivityBar view = new ActivityBar(model, navigation);
        place.getChildren().setAll(view.mark, view.summary, view.bar, Nodes.hideWhenEmpty(view.ended), view.others);
    }

    private void show(Run run, int more) {
        Tone tone = RunWords.tone(run.state());
        summary.setOnAction(event -> navigation.openRun(run.id()));
        tone.applyTo(mark);
        icon.setIconCode(run.state().isLive() ? Feather.ACTIVITY : tone.icon());
        summary.setText(Shell.TEXT.get(
                "activity.run", model.title(run), RunWords.state(run.state()).toLowerCase(Locale.ROOT)));
        Nodes.show(bar, run.state().isLive());
        bar.setProgress(run.state().isLive() ? RunWords.fraction(run) : 0);
        ended.setTime(run.finishedAt());
        others.setText(more > 0 ? Shell.TEXT.get("activity.more", more) : "");
    }
}
