package games.referee.server.load;

import java.io.IOException;
import java.util.Collections;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Clients that go round the tables, each sending its next move as soon as it has an answer. */
final class Crowd {
    private final BlockingQueue<Players> waiting = new LinkedBlockingQueue<>();
    private final String terms;
    private final int clients;

    Crowd(Client client, String terms, int tables, int clients) throws IOException, InterruptedException {
        this.terms = terms;
        this.clients = clients;
        for (int table = 0; table < tables; table++) {
            waiting.add(new Players(client, terms));
        }
    }

    /** Plays until told to stop, or until the server has gone, which is told by the result. A finished table is replaced. */
    boolean playWhile(BooleanSupplier goesOn, Client client, BiConsumer<String, Players.Answered> record)
            throws InterruptedException, ExecutionException {
        Callable<Boolean> each = () -> {
            while (goesOn.getAsBoolean()) {
                Players players = waiting.take();
                try {
                    players = players.isOver() ? new Players(client, terms) : players;
                    record.accept(players.table(), players.play(client));
                } catch (IOException gone) {
                    return false;
                } finally {
                    waiting.add(players);
                }
            }
            return true;
        };
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            boolean isUp = true;
            for (Future<Boolean> done : threads.invokeAll(Collections.nCopies(clients, each))) {
                isUp &= done.get();
            }
            return isUp;
        } finally {
            threads.shutdownNow();
        }
    }
}
