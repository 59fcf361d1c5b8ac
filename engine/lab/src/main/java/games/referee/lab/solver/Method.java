package games.referee.lab.solver;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Outcome;
import games.referee.core.Rules;
import games.referee.core.Seats;
import games.referee.core.Walk;
import games.referee.lab.Unsolved.Reason;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Finds out what kind of game it is, and solves it in the way that fits. */
public final class Method<S, A, E> {
    private static final String TAKES_THE_WHOLE = "With secrets, a position takes the whole game to solve.";

    private final Rules<S, A, E> rules;
    private final @Nullable Game<?, S, A, E> game;
    private final boolean isFaceUp;
    private final boolean isToWin;
    private final Stakes<S> stakes;

    /** Without a game there are no seats, scores or secrets. */
    public Method(Rules<S, A, E> rules, @Nullable Game<?, S, A, E> game) {
        this(rules, game, false, false);
    }

    private Method(Rules<S, A, E> rules, @Nullable Game<?, S, A, E> game, boolean isFaceUp, boolean isToWin) {
        this.rules = rules;
        this.game = game;
        this.isFaceUp = isFaceUp;
        this.isToWin = isToWin;
        this.stakes = new Stakes<>(rules, game == null ? null : game.seats(), isToWin);
    }

    public Method<S, A, E> faceUp() {
        return new Method<>(rules, game, true, isToWin);
    }

    public Method<S, A, E> toWin() {
        return new Method<>(rules, game, isFaceUp, true);
    }

    public Rules<S, A, E> rules() {
        return rules;
    }

    public Stakes<S> stakes() {
        return stakes;
    }

    /** Solves from a position, or else from the set-up. */
    public BestPlay<S, A> solve(Option<Position<S, A>> position, Limits limits) {
        if (game == null) {
            return new OpenPlay<>(list(position, limits), limits.listener());
        }
        Seats<S, A> seats = game.seats();
        boolean atOnce = !seats.takeTurns() && !seats.isCooperative() && seats.count() > 1;
        // Where they take turns in the open, an endgame may have only two sides left.
        if (!seats.isCooperative() && (position.isEmpty() || atOnce || !seats.seeAlike()) && seats.count() > 2) {
            throw new LimitMet(
                    Reason.TOO_MANY_SIDES,
                    "The game has " + seats.count() + " sides, and with more than two best play has no one value.");
        }
        Listing<S, A, E> listing = list(position, limits);
        Sight<S, A, E> sight = new Sight<>(game, listing.graph, limits, isFaceUp);
        Option<BestPlay<S, A>> hidden =
                isFaceUp || Views.showTheState(sight, listing) ? Option.none() : ifSecret(sight, listing, position);
        return hidden.getOrElse(() -> atOnce
                ? new MixedPlay<>(sight, listing, listing.starts, position)
                : new OpenPlay<>(listing, limits.listener()));
    }

    private Listing<S, A, E> list(Option<Position<S, A>> position, Limits limits) {
        Seq<Outcome<S, E>> starts = position.isDefined()
                ? List.of(new Outcome<>(position.get().state(), List.empty(), Fraction.ONE))
                : Walk.of(rules, limits.maxBranches()).setUps().getOrElseThrow(() -> limits.tooManyWays("The set-up"));
        return new Listing<>(rules, stakes, limits, starts);
    }

    /** Solves a game whose seats see only views, if those keep a secret. */
    private Option<BestPlay<S, A>> ifSecret(
            Sight<S, A, E> sight, Listing<S, A, E> listing, Option<Position<S, A>> position) {
        Option<Seq<Outcome<S, E>>> setUps = sight.setUps();
        boolean isWhole = position.forAll(at ->
                setUps.exists(all -> all.forAll(start -> start.state().equals(at.state()))));
        if (!isWhole && Secrets.turnUp(sight, setUps.getOrElse(() -> SampleSetUps.of(rules)))) {
            try {
                Listing<S, A, E> whole = list(Option.none(), sight.limits);
                Sight<S, A, E> wider = new Sight<>(sight.game, whole.graph, sight.limits, false);
                return Option.some(withSecrets(wider, whole, listed(setUps, sight.limits), position));
            } catch (LimitMet limit) {
                throw limit.reason() == Reason.TOO_MANY_SIDES || limit.code().equals("unknown-history")
                        ? limit
                        : limit.after(TAKES_THE_WHOLE);
            }
        }
        if (Views.tellStatesApart(sight, listing)) {
            return Option.none();
        }
        Seq<Outcome<S, E>> starts = isWhole ? listed(setUps, sight.limits) : listing.starts;
        return Option.when(Secrets.exist(sight, starts), () -> withSecrets(sight, listing, starts, position));
    }

    private Seq<Outcome<S, E>> listed(Option<Seq<Outcome<S, E>>> setUps, Limits limits) {
        return setUps.getOrElseThrow(() -> limits.tooManyWays("With the events that the seats may see, the set-up"));
    }

    private BestPlay<S, A> withSecrets(
            Sight<S, A, E> sight,
            Listing<S, A, E> listing,
            Seq<Outcome<S, E>> starts,
            Option<Position<S, A>> position) {
        if (sight.game.seats().isCooperative() && sight.seats() > 1) {
            throw new LimitMet(
                    Reason.TOO_MANY_SIDES,
                    "secrets-in-a-team",
                    "The seats are one side, but each has a view of its own, and the game has secrets.");
        }
        if (sight.seats() > 2) {
            throw new LimitMet(Reason.TOO_MANY_SIDES, "The game has secrets, and more than two sides.");
        }
        return new MixedPlay<>(sight, listing, starts, position);
    }
}
