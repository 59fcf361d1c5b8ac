package games.referee.server.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import games.referee.server.load.Players.Answered;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Jdbi;

/** Kills a server under load again and again, and throws if an answered move is ever lost, repeated or changed. */
public final class Kills {
    private static final int MOVES_BEFORE_A_KILL = 100;
    private static final int MOST_MILLIS_MORE = 200;

    /**
     * What was checked.
     *
     * @param answered the moves, each of which is stored once and gets the same answer again
     * @param cutOff the moves that a kill caught between their commit and their answer
     */
    public record Result(int answered, int cutOff) {}

    private final Map<String, List<Answered>> answered = new ConcurrentHashMap<>();
    private final Set<String> cutOff = new HashSet<>();
    private final String database;

    private Kills(String database) {
        this.database = database;
    }

    /** Runs the trial on tables made from {@code terms}. */
    public static Result run(String database, String terms, int tables, int clients, int kills)
            throws IOException, InterruptedException, ExecutionException {
        Kills trial = new Kills(database);
        ServerProcess server = trial.start();
        try {
            Crowd crowd = new Crowd(server.client(), terms, tables, clients);
            for (int kill = 0; kill < kills; kill++) {
                trial.playUntilKilled(crowd, server);
                server = trial.start();
                trial.checkStored();
            }
            return new Result(trial.checkAnswers(server.client()), trial.cutOff.size());
        } finally {
            server.close();
        }
    }

    /** Each life is short, so the optimising compiler would cost more than it gives. */
    private ServerProcess start() throws IOException {
        return new ServerProcess(database, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
    }

    private void playUntilKilled(Crowd crowd, ServerProcess server) throws InterruptedException, ExecutionException {
        AtomicInteger moves = new AtomicInteger();
        crowd.playWhile(() -> true, server.client(), (table, move) -> {
            answered.computeIfAbsent(table, none -> new CopyOnWriteArrayList<>())
                    .add(move);
            if (moves.incrementAndGet() == MOVES_BEFORE_A_KILL) {
                CompletableFuture.delayedExecutor(new Random().nextInt(MOST_MILLIS_MORE), MILLISECONDS)
                        .execute(server::close);
            }
        });
        if (moves.get() < MOVES_BEFORE_A_KILL) {
            throw new IllegalStateException("The server stopped answering before it was killed.");
        }
    }

    /** A table holds just its answered moves, in order, and at most one more that is still to be answered. */
    private void checkStored() {
        Jdbi.create(database)
                .useHandle(db -> answered.forEach((table, moves) -> {
                    List<String> ids =
                            moves.stream().map(each -> each.move().id()).toList();
                    List<String> stored = db.select("SELECT id FROM moves WHERE table_id = ? ORDER BY number", table)
                            .mapTo(String.class)
                            .list();
                    if (stored.size() == ids.size() + 1 && !ids.contains(stored.get(ids.size()))) {
                        cutOff.add(table + " " + ids.size());
                        stored = stored.subList(0, ids.size());
                    }
                    if (!stored.equals(ids)) {
                        throw new IllegalStateException("Table " + table + " holds " + stored + ", not " + ids);
                    }
                }));
    }

    private int checkAnswers(Client client) throws IOException, InterruptedException {
        List<Answered> all = answered.values().stream().flatMap(List::stream).toList();
        for (Answered first : all) {
            var again = first.move().sendTo(client);
            if (!again.equals(first.answer())) {
                throw new IllegalStateException("A retry was told " + again + ", not " + first.answer());
            }
        }
        checkStored();
        return all.size();
    }
}
