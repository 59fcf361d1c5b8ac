package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.core.Status;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Set;

/**
 * What one player is shown of a game, and may do in it.
 *
 * @param number the seat, from 0; or {@link #EVERY}
 */
record Seat<S, A, E>(Game<?, S, A, E> game, Presenter<S, A, E> presenter, int number) {
    /** The player plays all seats, and sees what the side to move sees. */
    static final int EVERY = -1;

    private int viewer(S state) {
        return number == EVERY ? game.rules().status(state).side() : number;
    }

    /** Whether the game waits for this player, or is over. */
    boolean isAwaited(S state) {
        return number == EVERY
                || game.rules().status(state).isOver()
                || game.seats().toMove(state).contains(number);
    }

    /** Those of a step's events that the player may know of. */
    Seq<E> seen(S before, Seq<E> events, S after) {
        return game.perspective().events(before, events, after, viewer(before));
    }

    /** What a scene draws, given the events that the player has just seen. */
    JsonObject frame(S state, Seq<E> seen) {
        Status status = game.rules().status(state);
        JsonObject frame = new JsonObject()
                .put("status", status.kind())
                .put("seat", number)
                .put("view", presenter.view(state, viewer(state)))
                .list("effects", seen, presenter::effect)
                .texts("news", game.ruleSet().narrator().narrateAll(seen.filter(presenter::isNews)));
        boolean hasRivals = status.kind() == Status.Kind.WON
                && game.seats().count() > 1
                && !game.seats().isCooperative();
        return hasRivals ? frame.put("winner", status.side()) : frame;
    }

    /** Every button, each with the reason if it is refused. A legal move that the presenter left out comes last. */
    JsonObject offers(S state) {
        Seq<A> moves = moves(state);
        Set<A> allowed = moves.toJavaSet();
        Seq<A> offered = presenter.actions(state, viewer(state)).toVector();
        return new JsonObject().list("actions", offered.appendAll(moves.removeAll(offered)), move -> {
            JsonObject button = button(move);
            if (!allowed.contains(move)) {
                refusal(state, move).forEach(why -> button.put("refused", why.message()));
            }
            return button;
        });
    }

    JsonObject button(A move) {
        return presenter.button(move).put("command", game.ruleSet().notation().format(move));
    }

    Seq<A> moves(S state) {
        return number == EVERY ? game.rules().legalActions(state) : game.seats().moves(state, number);
    }

    /** Why the player may not make a move, if that is so. */
    Option<Rejection> refusal(S state, A move) {
        if (number == EVERY) {
            return game.rules().check(state, move);
        } else if (!isAwaited(state)) {
            return Option.some(Rejection.of("not-your-turn", "It is not your turn."));
        } else if (moves(state).contains(move)) {
            return Option.none();
        }
        return game.rules()
                .check(state, move)
                .orElse(() -> Option.some(Rejection.of("not-your-move", "That is not one of your moves.")));
    }

    JsonObject odds(S state, String command, Effort effort) {
        return game.ruleSet()
                .notation()
                .parse(command)
                .flatMap(move -> presenter.odds(state, viewer(state), move, effort))
                .fold(
                        rejection -> new JsonObject()
                                .put("refused", rejection.code())
                                .put("reason", rejection.message()),
                        questions -> new JsonObject().list("questions", questions, OddsQuestion::toJson));
    }
}
