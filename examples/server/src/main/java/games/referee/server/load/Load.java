package games.referee.server.load;

import java.io.IOException;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts a server of its own, and measures its speed or kills it. */
@Command(name = "Load", sortOptions = false, showDefaultValues = true)
public final class Load implements Callable<Integer> {
    /** Pig, with a goal that is so far off that the tables last. */
    public static final String LONG_GAME = "{\"game\":\"pig\",\"config\":{\"goal\":10000}}";

    @Parameters(paramLabel = "JDBC-URL", description = "A database that may be filled with tables.")
    private String database = "";

    @Option(names = "--terms", description = "The body that makes each table.")
    private String terms = LONG_GAME;

    @Option(names = "--tables")
    private int tables = 1_000;

    @Option(names = "--clients", description = "How many requests are under way at once.")
    private int clients = 16;

    @Option(names = "--warm-up", description = "Seconds of play before the measuring.")
    private int warmUp = 30;

    @Option(names = "--seconds", description = "Seconds of measuring.")
    private int seconds = 15;

    @Option(names = "--kills", description = "Kill the server this many times, instead of measuring.")
    private int kills;

    private Load() {}

    /** Prints one line of results. */
    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Load()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, ExecutionException {
        if (kills > 0) {
            Kills.Result result = Kills.run(database, terms, tables, clients, kills);
            System.out.printf(
                    Locale.ROOT,
                    "%d kills: none of %d answered moves was lost, repeated or changed. %d were committed but cut off.%n",
                    kills,
                    result.answered(),
                    result.cutOff());
            return 0;
        }
        try (ServerProcess server = new ServerProcess(database)) {
            Crowd crowd = new Crowd(server.client(), terms, tables, clients);
            timeMoves(crowd, server.client(), warmUp);
            long[] nanos = timeMoves(crowd, server.client(), seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%d tables, %d clients: %d moves a second, median %.1f ms, 99th percentile %.1f ms%n",
                    tables,
                    clients,
                    nanos.length / seconds,
                    nanos[nanos.length / 2] / 1e6,
                    nanos[(int) (nanos.length * 0.99)] / 1e6);
            return 0;
        }
    }

    private static long[] timeMoves(Crowd crowd, Client client, int seconds)
            throws IOException, InterruptedException, ExecutionException {
        Queue<Long> nanos = new ConcurrentLinkedQueue<>();
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        if (!crowd.playWhile(() -> System.nanoTime() - end < 0, client, (table, move) -> nanos.add(move.nanos()))) {
            throw new IOException("The server stopped answering.");
        }
        return nanos.stream().mapToLong(Long::longValue).sorted().toArray();
    }
}
