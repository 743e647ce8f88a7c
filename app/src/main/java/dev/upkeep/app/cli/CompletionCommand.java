package dev.upkeep.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print the completion script for bash and zsh.",
        footer = "%nTo use it: source <(upkeep completion)")
final class CompletionCommand implements Action {
    @Spec
    private CommandSpec spec;

    @Override
    public Exit run(Session session) {
        session.print(AutoComplete.bash(spec.root().name(), spec.root().commandLine()));
        return Exit.DONE;
    }
}
