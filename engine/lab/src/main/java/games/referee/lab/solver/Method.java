package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Outcome;
import games.referee.core.Rules;
import games.referee.core.Seats;
import games.referee.core.Walk;
import games.referee.lab.Unsolved.Reason;
import games.referee.lab.solver.Secrets.Finding;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds out what kind of game it is, and solves it in the way that fits. */
public final class Method<S, A, E> {
    /** An endgame may be small when its game is not, so only this much of the game is searched for secrets. */
    private static final int SETS_BEFORE_A_POSITION = 20_000;

    private final Rules<S, A, E> rules;
    private final @Nullable Game<?, S, A, E> game;
    private final @Nullable Seats<S, A> seats;
    private final boolean isFaceUp;

    /** Without a game there are no seats, scores or secrets. */
    public Method(Rules<S, A, E> rules, @Nullable Game<?, S, A, E> game, boolean isFaceUp) {
        this.rules = rules;
        this.game = game;
        this.seats = game == null ? null : game.seats();
        this.isFaceUp = isFaceUp;
    }

    public Method<S, A, E> faceUp() {
        return new Method<>(rules, game, true);
    }

    public Rules<S, A, E> rules() {
        return rules;
    }

    public boolean hasScores() {
        return seats != null && seats.hasScores();
    }

    public Result resultOf(S over) {
        return Result.of(over, rules.status(over), seats);
    }

    /** Solves from a position, or else from the set-up. */
    public BestPlay<S, A> solve(Option<S> position, Limits limits) {
        boolean atOnce = seats != null && !seats.takeTurns() && !seats.isCooperative() && seats.count() > 1;
        if (atOnce && seats != null && seats.count() > 2) {
            throw new LimitMet(Reason.TOO_MANY_SIDES, "The game has more than two sides.");
        }
        Seq<Outcome<S, E>> starts = position.isDefined()
                ? List.of(new Outcome<>(position.get(), List.empty(), Fraction.ONE))
                : setUps(Walk.of(rules, limits.maxBranches()), limits, "The set-up");
        Listing<S, A, E> listing = new Listing<>(rules, seats, limits, starts);
        Seq<Goal> goals = List.of(Goal.winOf(0), Goal.winOf(1))
                .appendAll(hasScores() ? List.of(new Goal(0, true), new Goal(1, true)) : List.empty());
        if (game == null || (isFaceUp && !atOnce)) {
            return new OpenPlay<>(listing, starts, goals, limits.listener());
        }
        Sight<S, A, E> sight = new Sight<>(game, limits, isFaceUp);
        if (!isFaceUp && !showsAll(game, listing)) {
            Seq<Outcome<S, E>> setUps = setUps(
                    Walk.of(rules, limits.maxBranches()).hearing(event -> true),
                    limits,
                    "The seats see only views, and the set-up, which may hide something from them,");
            boolean isWhole = position.isEmpty();
            if (Secrets.search(sight, setUps, isWhole ? Integer.MAX_VALUE : SETS_BEFORE_A_POSITION) == Finding.SOME) {
                return withSecrets(
                        sight,
                        isWhole ? listing : new Listing<>(rules, seats, limits, setUps),
                        setUps,
                        goals,
                        position);
            }
            // The set-up's events may be what tells the seats which start it is.
            starts = isWhole ? setUps : starts;
            if (!isWhole && Secrets.search(sight, starts, Integer.MAX_VALUE) == Finding.SOME) {
                return withSecrets(sight, listing, starts, goals, position);
            }
        }
        return atOnce
                ? new MixedPlay<>(sight, listing, starts, goals)
                : new OpenPlay<>(listing, starts, goals, limits.listener());
    }

    private Seq<Outcome<S, E>> setUps(Walk<S, A, E> walk, Limits limits, String what) {
        return walk.setUps().getOrElseThrow(() -> limits.tooManyWays(what));
    }

    /** Whether every seat that is to move is shown the very state, as it is where a rule set has no view. */
    private boolean showsAll(Game<?, S, A, E> game, Listing<S, A, E> listing) {
        return IntStream.range(0, listing.graph.states()).allMatch(number -> {
            S state = listing.index.state(number);
            Object all = game.snapshot(state);
            return game.seats().takeTurns()
                    ? all.equals(game.perspective().view(state, listing.graph.side(number)))
                    : IntStream.range(0, game.seats().count())
                            .allMatch(seat -> all.equals(game.perspective().view(state, seat)));
        });
    }

    private BestPlay<S, A> withSecrets(
            Sight<S, A, E> sight,
            Listing<S, A, E> listing,
            Seq<Outcome<S, E>> starts,
            Seq<Goal> goals,
            Option<S> position) {
        if (sight.seats() > (sight.game.seats().isCooperative() ? 1 : 2)) {
            throw new LimitMet(
                    Reason.TOO_MANY_SIDES,
                    sight.game.seats().isCooperative()
                            ? "The seats are one side, but have secrets from each other."
                            : "The game has secrets, and more than two seats.");
        }
        if (position.exists(state -> listing.index.find(state) == StateIndex.ABSENT)) {
            throw new LimitMet(
                    Reason.TOO_MANY_STATES,
                    "The game has secrets, and play from the set-up does not reach this state, so what the seats know in it is unknown.");
        }
        return new MixedPlay<>(sight, listing, starts, goals);
    }
}
