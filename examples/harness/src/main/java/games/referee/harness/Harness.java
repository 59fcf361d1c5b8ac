package games.referee.harness;

import games.referee.core.Text;
import games.referee.harness.browser.BrowserCommand;
import games.referee.harness.browser.ServeCommand;
import games.referee.harness.dice.DiceCommand;
import games.referee.harness.lab.OddsCommand;
import games.referee.harness.lab.SimulateCommand;
import games.referee.harness.lab.SolveCommand;
import games.referee.harness.play.PlayCommand;
import games.referee.harness.play.ReplayCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The entry point. Every way that a command can end becomes an exit code and at most one plain message here. */
@Command(
        name = "examples/run",
        description = "Plays, checks and studies any Referee rule set.",
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 100,
        subcommands = {
            PlayCommand.class,
            CheckLevelCommand.class,
            ReplayCommand.class,
            OddsCommand.class,
            DiceCommand.class,
            SolveCommand.class,
            SimulateCommand.class,
            TestCommand.class,
            ConfigCommand.class,
            BrowserCommand.class,
            ServeCommand.class,
        })
public final class Harness {
    private final Io io;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Harness(Io io) {
        this.io = io;
    }

    /** Runs one command on the process's own streams, and exits with its code. */
    public static void main(String[] arguments) {
        Io io = Io.system();
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, thrown) -> Failure.of(thrown).report(io));
        System.exit(run(io, arguments));
    }

    /** Runs one command and gives its exit code. It never throws. */
    public static int run(Io io, String... arguments) {
        try {
            new Harness(io).execute(arguments);
            return 0;
        } catch (ParameterException wrong) {
            return Failure.usage(UsageErrors.explain(wrong)).report(io);
        } catch (Throwable thrown) {
            return Failure.of(thrown).report(io);
        }
    }

    /** The streams that commands use. */
    public Io io() {
        return io;
    }

    private void execute(String[] arguments) {
        for (String argument : arguments) {
            // The JVM puts this character where it could not read one.
            if (argument.contains("\ufffd")) {
                throw Failure.usage("The argument " + Text.quote(argument) + " is garbled: it is not in the locale's"
                        + " encoding. Give it in UTF-8, with a UTF-8 locale such as LC_ALL=C.UTF-8.");
            }
        }
        // An argument that starts with @ is a legend's glyph, not a file of more arguments.
        CommandLine parser = new CommandLine(this).setExpandAtFiles(false);
        CommandLine.ParseResult parsed = parser.parseArgs(withHelpAsFlag(arguments));
        StringWriter usage = new StringWriter();
        parser.setOut(new PrintWriter(usage))
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        io.hasColour() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF));
        CommandLine.ParseResult chosen = parsed.subcommand();
        if (CommandLine.executeHelpRequest(parsed) != null) {
            io.out(usage.toString().stripTrailing());
        } else if (chosen == null) {
            io.out(Listing.of(parser));
        } else {
            ((Runnable) chosen.commandSpec().userObject()).run();
        }
    }

    /** People write {@code help play} as well as {@code play --help}. */
    private static String[] withHelpAsFlag(String[] arguments) {
        if (arguments.length == 0 || !arguments[0].equals("help")) {
            return arguments;
        }
        return arguments.length == 1 ? new String[0] : new String[] {arguments[1], "--help"};
    }
}
