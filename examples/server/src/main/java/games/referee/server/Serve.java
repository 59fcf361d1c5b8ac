package games.referee.server;

import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Games;
import games.referee.harness.Io;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code examples/run serve}. It prints its URL, and runs until it is stopped. */
@Command(
        name = "examples/run serve",
        description = "Serve tables for any rule set, and the playground. See docs/server.md.",
        sortOptions = false,
        showDefaultValues = true,
        abbreviateSynopsis = true,
        usageHelpWidth = 100)
public final class Serve implements Callable<Integer> {
    @Parameters(paramLabel = "GAME.java", description = "Games of your own, to serve beside the built-in ones.")
    private String[] sources = {};

    @Option(names = "--port", paramLabel = "N", description = "The port. With 0, a free one is used.")
    private int port = 8080;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on.")
    private String host = "127.0.0.1";

    @Option(names = "--db", paramLabel = "JDBC-URL", description = "An SQLite file, or a PostgreSQL database.")
    private String database = Store.SQLITE + "referee-tables.db";

    @Option(names = "--tables", paramLabel = "N", description = "The most tables that the database may hold.")
    private int tables = 10_000;

    @Option(
            names = "--rate",
            paramLabel = "N",
            description = "An address's requests a second, and new tables a minute.")
    private int rate = 200;

    @Option(names = "--keep-days", paramLabel = "N", description = "Delete a table this long after its last move.")
    private int keepDays = 30;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Io terminal = Io.of(System.in, System.out, System.err);

    private Serve() {}

    /** Starts the server. */
    public static void main(String[] arguments) {
        Serve serve = new Serve();
        System.exit(new CommandLine(serve)
                .setExecutionExceptionHandler(
                        (thrown, line, parsed) -> Failure.of(thrown).report(serve.terminal))
                .execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        require("--port", port, 0, 65_535);
        require("--tables", tables, 1, 100_000_000);
        require("--rate", rate, 1, 100_000_000);
        require("--keep-days", keepDays, 1, 100_000);
        if (!database.startsWith(Store.SQLITE) && !database.startsWith(Store.POSTGRESQL)) {
            throw Failure.usage("--db: give jdbc:sqlite:FILE or jdbc:postgresql://HOST/DATABASE?user=NAME.");
        }
        Seq<RuleSet<?, ?, ?, ?>> ruleSets = List.of(sources)
                .<RuleSet<?, ?, ?, ?>>map(Games::named)
                .appendAll(RuleSet.discover())
                .distinctBy(RuleSet::id);
        Limits limits = new Limits(tables, rate, Duration.ofDays(keepDays), Duration.ofSeconds(10));
        var page = io.vavr.control.Option.of(System.getProperty("referee.page"));
        TableServer server = Try.of(() -> new TableServer(ruleSets, database, limits, page))
                .getOrElseThrow(e -> problem("The database cannot be opened", e));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        String url = Try.of(() -> server.listen(host, port))
                .getOrElseThrow(e -> problem("Cannot listen on " + Text.printable(host) + ", port " + port, e));
        terminal.out(url);
        terminal.note("To play, open " + url + "together.html in a browser. Ctrl-C stops the server.");
        new CountDownLatch(1).await();
        return 0;
    }

    private static void require(String flag, int value, int least, int most) {
        if (value < least || value > most) {
            throw Failure.usage(flag + ": " + value + " is not from " + least + " to " + most + ".");
        }
    }

    /** Gives the first cause, without the database's URL, which may hold a password. */
    private Failure problem(String what, Throwable thrown) {
        Throwable cause = Stream.iterate(thrown, Throwable::getCause)
                .takeWhile(Objects::nonNull)
                .last();
        String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        return Failure.problem(what + ": " + reason.replace(database, "--db"));
    }
}
