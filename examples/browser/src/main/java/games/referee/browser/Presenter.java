package games.referee.browser;

import games.referee.core.Rejection;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Puts one game's values into the shape that its scene draws. */
interface Presenter<S, A, E> {
    /** What a seat sees. */
    JsonObject view(S state, int seat);

    /** An event, with as much as its animation needs. */
    JsonObject effect(E event);

    /** Whether an event's sentence is announced on the stage. The end of the game always is. */
    default boolean isNews(E event) {
        return false;
    }

    /** Every move that has a button, allowed or not, in an order that lasts. {@link Repertoire} finds them for any game. */
    Seq<A> actions(S state, int seat);

    /** An action, with as much as its button needs. */
    default JsonObject button(A action) {
        return JsonObject.typed(action);
    }

    /** What chance decides in an action, from what the player can see. It is empty if there is nothing to tell. */
    default Either<Rejection, Seq<OddsQuestion>> odds(S state, int seat, A action, Effort effort) {
        return Either.right(List.empty());
    }

    /** The commands of a game as the lines of a file. */
    default Seq<String> script(Seq<String> commands) {
        return commands;
    }
}
