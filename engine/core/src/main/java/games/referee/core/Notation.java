package games.referee.core;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * Actions as text, for consoles, saves and replays. {@code parse(format(action))} is the action. Stored games hold this
 * text, so a spelling that has been released must always be read. {@link Command} splits a line into words.
 *
 * @param <A> the actions
 */
public interface Notation<A> {
    /** Reads one action, or says what is wrong with the line. It never throws. */
    Either<Rejection, A> parse(String line);

    /** Writes an action on one line. */
    String format(A action);

    /** The commands, for help and for "did you mean". */
    default Seq<Usage> usages() {
        return List.empty();
    }

    /** Reads a line typed at a console, where a shorthand such as a repeat count may stand for several actions. */
    default Either<Rejection, Seq<A>> parseAll(String line) {
        return parse(line).map(List::of);
    }

    /**
     * The notation that follows from the actions' own type: a record, an enum, or a sealed family of those. A record is
     * its name in kebab-case and then its components, so {@code Place(int row, Piece piece)} is {@code place 2 rook}.
     * Components may be whole numbers, booleans, strings, enums and records of those. The last may be an {@code Option}
     * or a {@code Seq}. Stored games hold the names, so keep them.
     *
     * @throws InvalidValueException naming a component of any other type
     */
    static <A> Notation<A> ofRecords(Class<A> actions) {
        return ofRecords(actions, LinkedHashMap.empty());
    }

    /**
     * As {@link #ofRecords(Class)}, for a game that holds others. A last component of one of the given types takes the
     * rest of the line in that type's own notation, so {@code Mine(DungeonAction action)} is {@code mine left}.
     */
    static <A> Notation<A> ofRecords(Class<A> actions, Map<Class<?>, Notation<?>> inner) {
        return new RecordNotation<>(actions, inner);
    }

    /** The notation for an enum of actions: each is its own name in kebab-case. */
    static <A extends Enum<A>> Notation<A> ofEnum(A[] actions) {
        return new EnumNotation<>(List.of(actions));
    }
}
