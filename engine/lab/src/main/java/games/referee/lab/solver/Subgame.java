package games.referee.lab.solver;

import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tree of histories from a state that both seats know, up to the next such states or the end. It is in sequence
 * form: each seat's moves are numbered from 1 across all its choices, and a history holds the last that each has made.
 */
final class Subgame<S, A> {
    /**
     * The histories that a seat cannot tell apart, where it is to move.
     *
     * @param before the number of the seat's last move, or 0
     * @param first the number of the first of its moves here
     */
    record Choice<S, A>(int before, int first, Seq<A> moves, List<History<S, A>> histories) {
        int end() {
            return first + moves.size();
        }
    }

    /** One way that play can have gone. */
    static final class History<S, A> {
        final Subgame<S, A> subgame;
        final @Nullable History<S, A> parent;
        final S state;
        final int[] last;

        /** The chance that the dice lead here, if the seats do. */
        final double chance;

        /** What was told of the step that led here. */
        Seq<?> events = io.vavr.collection.List.empty();

        final List<History<S, A>> next = new ArrayList<>(0);

        /** For each seat, the number of its choice here, or -1. */
        final int[] choice = {-1, -1};

        /** The histories that the seats cannot rule out between them, this one too. */
        List<History<S, A>> possible = List.of();

        /** Where a leaf leads: an ending, which is negative, or the number of the state that begins another subgame. */
        int exit;

        History(Subgame<S, A> subgame, @Nullable History<S, A> parent, S state, int[] last, double chance) {
            this.subgame = subgame;
            this.parent = parent;
            this.state = state;
            this.last = last;
            this.chance = chance;
        }
    }

    /** The number of its first state. The subgame that begins with the set-up has one past the last. */
    final int number;

    final List<History<S, A>> roots = new ArrayList<>();
    final List<History<S, A>> leaves = new ArrayList<>();
    private final List<List<Choice<S, A>>> choices = List.of(new ArrayList<>(), new ArrayList<>());

    Subgame(int number) {
        this.number = number;
    }

    /** A choice comes after those that lead to it. */
    List<Choice<S, A>> choices(int seat) {
        return choices.get(seat);
    }

    /** One more than the number of the seat's last move. */
    int sequences(int seat) {
        return choices(seat).isEmpty()
                ? 1
                : choices(seat).get(choices(seat).size() - 1).end();
    }
}
