package games.referee.lab.odds;

import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.TooManyBranches;
import games.referee.core.Transition;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** {@link Rules#forEachOutcome}, but it gives all outcomes or none, and is quick to give up. */
public final class Branches {
    private static final int FEW_ENOUGH_TO_HOLD = 500;

    private Branches() {}

    public static <S, A, E> Option<Rejection> forEach(
            Rules<S, A, E> rules, S state, A action, int limit, Consumer<Outcome<S, E>> each) {
        Either<Rejection, Seq<Outcome<S, E>>> few = rules.outcomes(state, action, Math.min(limit, FEW_ENOUGH_TO_HOLD));
        if (few.isRight()) {
            few.get().forEach(each);
            return Option.none();
        }
        if (limit <= FEW_ENOUGH_TO_HOLD || !(few.getLeft() instanceof TooManyBranches)) {
            return Option.some(few.getLeft());
        }
        // A walk is slowest just when it is hopeless, as when a thousand monsters each throw a die.
        if (!samplesRepeat(rules, state, action, limit)) {
            return Option.some(new TooManyBranches(limit));
        }
        return rules.forEachOutcome(state, action, limit, outcome -> {})
                .orElse(() -> rules.forEachOutcome(state, action, limit, each));
    }

    /**
     * The birthday test. Among n samples of at most {@code limit} branches, all differ with a chance below exp(-n(n-1) /
     * 2 limit), which for this n is under 1 in 10^13. Hashes that clash by accident cost only a walk.
     */
    private static <S, A, E> boolean samplesRepeat(Rules<S, A, E> rules, S state, A action, int limit) {
        int samples = (int) Math.sqrt(60.0 * limit) + 2;
        Set<Long> seen = new HashSet<>();
        for (int i = 0; i < samples; i++) {
            Transition<S, E> sample =
                    rules.apply(state, action, Rng.seeded(0).fork(i)).get();
            if (!seen.add(
                    ((long) sample.state().hashCode() << 32) + sample.events().hashCode())) {
                return true;
            }
        }
        return false;
    }
}
