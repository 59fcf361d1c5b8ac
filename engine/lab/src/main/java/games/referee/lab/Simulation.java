package games.referee.lab;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Rules;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;

/**
 * Has a bot play many games, on all cores and in constant memory. Game i depends only on the seed and i, so the summary
 * is the same on any number of threads, and ranges played in separate runs {@linkplain Summary#merge merge}. It is
 * immutable.
 *
 * @param <S> the state
 * @param <A> the actions
 */
public final class Simulation<S, A> {
    private static final int MOST_THREADS = 1024;
    private static final long MOST_GAMES = 1L << 62;

    private final Lineup<S, A> lineup;
    private final long seed;
    private final int maxActions;
    private final int threads;
    private final LongConsumer listener;

    private Simulation(Lineup<S, A> lineup, long seed, int maxActions, int threads, LongConsumer listener) {
        this.lineup = lineup;
        this.seed = seed;
        this.maxActions = Require.atLeast("maxActions", maxActions, 1);
        this.threads = Require.range("threads", threads, 1, MOST_THREADS);
        this.listener = listener;
    }

    /** The simulation in which one bot plays the whole game. For a bot in each seat, see {@link Bots#seated}. */
    public static <S, A> Simulation<S, A> of(Game<?, S, A, ?> game, Policy<S, A> bot) {
        return of(new Lineup<>(game.rules(), Option.some(game.seats()), List.of(bot)));
    }

    /** As {@link #of(Game, Policy)}, for bare rules. Its summary has no {@linkplain Summary#seats seats}. */
    public static <S, A> Simulation<S, A> of(Rules<S, A, ?> rules, Policy<S, A> bot) {
        return of(new Lineup<>(rules, Option.none(), List.of(bot)));
    }

    /**
     * The simulation in which the bots go round the seats, to tell a better bot from a better seat. In game i, bot b has
     * seat b + i, modulo their number.
     *
     * @param bots as many as there are seats; each gives its policy for a seat, as {@link Bots#forSeat} does
     */
    public static <S, A> Simulation<S, A> rotating(Game<?, S, A, ?> game, Seq<IntFunction<Policy<S, A>>> bots) {
        return of(Lineup.rotating(game, bots));
    }

    private static <S, A> Simulation<S, A> of(Lineup<S, A> lineup) {
        int cores = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);
        return new Simulation<>(lineup, 0, 100_000, cores, games -> {});
    }

    /** The seed of game {@code index} in a simulation with this seed. It never changes between releases. */
    public static long gameSeed(long seed, long index) {
        return Rng.seeded(seed).fork(index).nextLong().value();
    }

    /** Sets the seed from which each game's own comes. The default is 0. */
    public Simulation<S, A> withSeed(long seed) {
        return new Simulation<>(lineup, seed, maxActions, threads, listener);
    }

    /** Sets after how many actions a game is counted as unfinished. The default is 100,000. */
    public Simulation<S, A> withMaxActions(int maxActions) {
        return new Simulation<>(lineup, seed, maxActions, threads, listener);
    }

    /** Sets how many threads play, up to 1,024. The default is one for each core. */
    public Simulation<S, A> withThreads(int threads) {
        return new Simulation<>(lineup, seed, maxActions, threads, listener);
    }

    /**
     * Sets who is told how many games are done: ten times a second and at the end, on the thread that called {@code run}.
     * It may throw to cancel the run.
     */
    public Simulation<S, A> withListener(LongConsumer gamesDone) {
        return new Simulation<>(lineup, seed, maxActions, threads, gamesDone);
    }

    /** Plays the first so many games. See {@link #run(long, long)}. */
    public Either<FailedGame, Summary> run(long games) {
        return run(0, Require.range("games", games, 1, MOST_GAMES));
    }

    /**
     * Plays the games numbered from {@code from} up to {@code to}, which is left out.
     *
     * @return their summary, or the first of them that failed
     * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
     */
    public Either<FailedGame, Summary> run(long from, long to) {
        Require.range("from", from, 0, MOST_GAMES - 1);
        Require.range("to", to, from + 1, MOST_GAMES);
        return new Batch(from, to, threads)
                .play(
                        () -> new GameRunner<>(lineup.rules(), lineup, seed, maxActions, new Tally(lineup.seatCount())),
                        listener)
                .map(tally ->
                        new Summary(seed, maxActions, lineup.rotations().size() > 1, GameRanges.of(from, to), tally));
    }
}
