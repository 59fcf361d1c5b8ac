package games.referee.lab;

import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.TooManyBranches;
import games.referee.core.Transition;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.HashSet;
import java.util.Set;

/**
 * {@link Rules#outcomes}, but quick to give up. A walk holds every state until it meets its limit, which is slow and
 * large just when it is hopeless, as when a thousand monsters each throw a die.
 */
final class Branches {
    private static final int CHEAP_WALK = 500;

    private Branches() {}

    static <S, A, E> Either<Rejection, Seq<Outcome<S, E>>> of(Rules<S, A, E> rules, S state, A action, int limit) {
        Either<Rejection, Seq<Outcome<S, E>>> few = rules.outcomes(state, action, Math.min(limit, CHEAP_WALK));
        if (limit <= CHEAP_WALK || few.isRight() || !(few.getLeft() instanceof TooManyBranches)) {
            return few;
        }
        return samplesRepeat(rules, state, action, limit)
                ? rules.outcomes(state, action, limit)
                : Either.left(new TooManyBranches(limit));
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
