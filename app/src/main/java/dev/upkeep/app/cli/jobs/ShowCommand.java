package dev.upkeep.app.cli.jobs;

import dev.upkeep.app.cli.Action;
import dev.upkeep.app.cli.Exit;
import dev.upkeep.app.cli.Session;
import dev.upkeep.export.Format;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "show", description = "Show one run, with its error if it failed.")
final class ShowCommand implements Action {
    @Mixin
    private final RunChoice choice = new RunChoice();

    @Override
    public Exit run(Session session) {
        @Nullable Object[] cells = RunRows.detail(choice.in(session.jobs()));
        if (session.format() == Format.TABLE) {
            session.rows(
                    List.of("field", "value"),
                    rows -> IntStream.range(0, cells.length)
                            .forEach(cell -> rows.row(RunRows.DETAIL_COLUMNS.get(cell), cells[cell])));
        } else {
            session.rows(RunRows.DETAIL_COLUMNS, rows -> rows.row(cells));
        }
        return Exit.DONE;
    }
}
