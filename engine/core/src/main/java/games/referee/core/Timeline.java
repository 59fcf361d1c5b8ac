package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Vector;

/**
 * A match's past, as actions with a checkpoint every {@value #SPACING} steps. Any step is found again by replaying from
 * the checkpoint before it, so an hour of ticks keeps a few thousand states.
 *
 * @param closed the full stretches, oldest first
 * @param open the stretch that is being played
 */
record Timeline<S, A, E>(Vector<Stretch<S, A, E>> closed, Stretch<S, A, E> open) {
    static final int SPACING = 64;

    /** A checkpoint and the actions since, newest first. */
    record Stretch<S, A, E>(long firstStep, Transition<S, E> checkpoint, List<A> newestFirst) {}

    static <S, A, E> Timeline<S, A, E> at(long step, Transition<S, E> now) {
        return new Timeline<>(Vector.empty(), new Stretch<>(step, now, List.empty()));
    }

    /** Adds a step, and lets go of a stretch that ends at or before {@code earliestStep}. */
    Timeline<S, A, E> add(A action, Transition<S, E> result, long earliestStep) {
        var longer = new Stretch<>(open.firstStep, open.checkpoint, open.newestFirst.prepend(action));
        if (longer.newestFirst.size() < SPACING) {
            return new Timeline<>(closed, longer);
        }
        var next = new Stretch<S, A, E>(open.firstStep + SPACING, result, List.empty());
        return new Timeline<>(closed.append(longer), next).since(earliestStep);
    }

    /** Lets go of the stretches that are not needed to reach {@code step}. */
    Timeline<S, A, E> since(long step) {
        return new Timeline<>(closed.drop(indexOf(step)), open);
    }

    /** The timeline as it was after {@code step} steps. */
    Timeline<S, A, E> upTo(long step) {
        int index = indexOf(step);
        Stretch<S, A, E> last = index == closed.size() ? open : closed.get(index);
        List<A> kept = last.newestFirst.takeRight((int) (step - last.firstStep));
        return new Timeline<>(closed.take(index), new Stretch<>(last.firstStep, last.checkpoint, kept));
    }

    /** The actions after {@code step}, oldest first. */
    List<A> actionsSince(long step) {
        int index = indexOf(step);
        List<A> actions = open.newestFirst.reverse();
        for (int i = closed.size() - 1; i >= index; i--) {
            for (A action : closed.get(i).newestFirst) {
                actions = actions.prepend(action);
            }
        }
        return actions.drop((int) (step - firstStep()) % SPACING);
    }

    /** Finds the last transition again. */
    Transition<S, E> replay(Rules<S, A, E> rules) {
        Transition<S, E> now = open.checkpoint;
        for (A action : open.newestFirst.reverse()) {
            now = rules.apply(now.state(), action, now.rng())
                    .getOrElseThrow(rejection -> new IllegalStateException(
                            "The rules are not pure: they now refuse " + action + " (" + rejection.code() + ")"));
        }
        return now;
    }

    private int indexOf(long step) {
        return (int) ((step - firstStep()) / SPACING);
    }

    private long firstStep() {
        return closed.isEmpty() ? open.firstStep : closed.head().firstStep;
    }
}
