package games.referee.lab;

import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Deals a range of games out to threads, a few at a time, and gathers their tallies. */
final class Batch {
    private static final int MILLIS_BETWEEN_REPORTS = 100;

    private final int threads;
    private final long gamesPerDeal;
    private final AtomicLong next;
    private final AtomicLong done = new AtomicLong();

    /** Falls to a game that fails. Earlier games are still played, so the same failure is first on any thread count. */
    private volatile long end;

    private @Nullable FailedGame firstFailure;

    Batch(long from, long to, int threads) {
        this.threads = (int) Math.min(threads, to - from);
        // Deals are large enough that threads seldom meet at the counter, and small enough that they finish together.
        this.gamesPerDeal = Math.max(1, Math.min(256, (to - from) / (500L * threads)));
        this.next = new AtomicLong(from);
        this.end = to;
    }

    Either<FailedGame, Tally> play(Supplier<GameRunner<?, ?, ?>> runners, LongConsumer listener) {
        List<Future<Tally>> tallies = new ArrayList<>();
        try {
            for (int i = 0; i < threads; i++) {
                FutureTask<Tally> task = new FutureTask<>(() -> work(runners.get()));
                Thread thread = new Thread(task, "referee-simulation-" + i);
                thread.setDaemon(true);
                thread.start();
                tallies.add(task);
            }
            Tally total = await(tallies.get(0), listener);
            for (Future<Tally> tally : tallies.subList(1, threads)) {
                total.addAll(await(tally, listener));
            }
            listener.accept(done.get());
            return result(total);
        } finally {
            stopAll();
        }
    }

    private Tally work(GameRunner<?, ?, ?> runner) {
        for (long first = next.getAndAdd(gamesPerDeal); first < end; first = next.getAndAdd(gamesPerDeal)) {
            long index = first;
            for (; index < Math.min(first + gamesPerDeal, end); index++) {
                long game = index;
                runner.play(game, () -> game < end).forEach(this::fail);
            }
            done.addAndGet(index - first);
        }
        return runner.tally();
    }

    private Tally await(Future<Tally> tally, LongConsumer listener) {
        while (true) {
            try {
                return tally.get(MILLIS_BETWEEN_REPORTS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                listener.accept(done.get());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("The simulation was interrupted");
            } catch (ExecutionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw new IllegalStateException("A simulation thread failed", e);
            }
        }
    }

    private synchronized void fail(FailedGame failure) {
        if (failure.game().index() < end) {
            end = failure.game().index();
            firstFailure = failure;
        }
    }

    private synchronized void stopAll() {
        end = 0;
    }

    private synchronized Either<FailedGame, Tally> result(Tally total) {
        return firstFailure == null ? Either.right(total) : Either.left(firstFailure);
    }
}
