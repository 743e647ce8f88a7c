/**
 * The command line. {@link dev.upkeep.app.cli.Cli} parses the arguments, gives the chosen
 * {@link dev.upkeep.app.cli.Action} a {@link dev.upkeep.app.cli.Session}, and turns what it returns or throws into an
 * exit status.
 *
 * <p>To add a command, write a class for it in the feature's sub-package:
 *
 * <pre><code>
 * &#64;Command(name = "prune", description = "Delete expired alerts.")
 * final class PruneCommand implements Action {
 *     &#64;Mixin private Confirmation confirmation;                    // adds --yes
 *
 *     &#64;Override
 *     public Exit run(Session session) {
 *         confirmation.require(session, "Delete 12 alerts?");
 *         session.rows(List.of("user_id", "unviewed"), rows -&gt; rows.row(id, 3)); // results, in --format
 *         session.say("A message, on standard error.");
 *         return session.runJob(job);           // or follow(jobs.startFrom(...)), or Exit.DONE
 *     }
 * }
 * </code></pre>
 *
 * <p>A group is an empty public class whose {@code @Command} lists its {@code subcommands}. Add the group, or a command
 * that stands alone, to the list in {@code RootCommand}. Every command inherits {@code --db}, {@code --format} and
 * {@code --help}. Throw {@code BadInputException} for exit 2 and {@code UpkeepException} for exit 1. Tests run commands
 * through {@code TestCli}.
 */
@NullMarked
package dev.upkeep.app.cli;

import org.jspecify.annotations.NullMarked;
