package games.referee.lab.search;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Seats;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * What a search needs to know of who plays. Bare rules have no descriptor, and so only the sides of their status.
 *
 * @param isSplit whether an action is made of the seats' moves, and is not all the side to move's
 */
public record Sides<S, A>(Rules<S, A, ?> rules, @Nullable Game<?, S, A, ?> game, boolean isSplit) {
    /** A seat's moves are part of what it knows, so that a node never offers one that is not legal. */
    private record Known(Object view, Seq<?> moves) {}

    public static <S, A> Sides<S, A> of(Rules<S, A, ?> rules) {
        return new Sides<>(rules, null, false);
    }

    public static <S, A> Sides<S, A> of(Game<?, S, A, ?> game) {
        return new Sides<>(game.rules(), game, !game.seats().takeTurns());
    }

    /** Partners who have no secrets from each other can be played as one, which lets them plan together. */
    public Sides<S, A> joinedIfPartners() {
        boolean areOne =
                game != null && game.seats().isCooperative() && game.seats().seeAlike();
        return areOne ? new Sides<>(rules, game, false) : this;
    }

    public boolean canRedeal() {
        return game != null && game.seats().canRedeal();
    }

    boolean hasScores() {
        return game != null && game.seats().hasScores();
    }

    Seq<Integer> toMove(S state) {
        return game != null && isSplit
                ? game.seats().toMove(state)
                : List.of(rules.status(state).side());
    }

    Seq<A> moves(S state, int seat) {
        return game != null && isSplit ? game.seats().moves(state, seat) : rules.legalActions(state);
    }

    Option<A> moveOf(S state, A action, int seat) {
        return game != null && isSplit ? game.seats().moveOf(state, action, seat) : Option.some(action);
    }

    /** A value that is equal for the states that the seat cannot tell apart. */
    Object known(S state, int seat) {
        return game != null && canRedeal()
                ? new Known(game.perspective().view(state, seat), moves(state, seat))
                : state;
    }

    S redeal(S state, int seat, Rng rng) {
        if (game == null || !canRedeal()) {
            return state;
        }
        Seats<S, A> seats = game.seats();
        S other = Step.<S, Object>run(rng, step -> seats.redeal(state, seat, step))
                .state();
        if (!moves(other, seat).equals(moves(state, seat))) {
            throw new IllegalStateException("The redeal for seat " + seat + " changed that seat's own moves");
        }
        return other;
    }

    /** What a finished game is worth to the seat: its score, or else 1 for a win, a half for a draw and 0. */
    double worth(S state, int seat) {
        Status end = rules.status(state);
        if (!hasScores() && end.kind() == Status.Kind.DRAWN) {
            return 0.5;
        }
        return game != null ? game.seats().score(state, seat) : end.equals(Status.wonBy(seat)) ? 1 : 0;
    }
}
