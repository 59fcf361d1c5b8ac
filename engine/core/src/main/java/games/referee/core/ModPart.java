package games.referee.core;

import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One function of a mod, by name. Every call of it goes through here, so that whatever goes wrong is laid at its door. */
record ModPart(String mod, String name) {
    private static final int MAX_THROWS = 1_000_000;

    <T> T call(Supplier<? extends @Nullable T> function) {
        return answered(guarded(function));
    }

    <T> T call(Step<?> step, Supplier<? extends @Nullable T> function) {
        int before = step.allow(MAX_THROWS);
        T answer = call(function);
        step.allow(before);
        return answer;
    }

    /** Carries out the host actions of an answer in order, each with all that it sets off. */
    <A> void carryOut(
            Iterable<? extends A> answer,
            Step<?> step,
            Predicate<? super A> isHostAction,
            Function<? super A, Option<Rejection>> attempt) {
        Cascade outer = step.cascade();
        int depth = outer == null ? 0 : outer.depth();
        int count = outer == null ? 0 : outer.actions();
        for (A action : call(step, () -> listed(answer))) {
            if (!isHostAction.test(action)) {
                throw fault("it answered with " + action + ", which is not a host action");
            } else if (depth == Cascade.MAX_DEPTH) {
                throw fault("its actions set each other off more than " + Cascade.MAX_DEPTH + " deep");
            } else if (count == Cascade.MAX_ACTIONS) {
                throw fault("it set off more than " + Cascade.MAX_ACTIONS + " actions");
            }
            step.cascade(new Cascade(depth + 1, count + 1));
            Option<Rejection> refusal = attempt.apply(action);
            if (refusal.exists(Mistake.class::isInstance)) {
                throw fault("it answered with " + action + ", which gets "
                        + Text.quote(refusal.get().code()) + " ("
                        + refusal.get().message() + ")");
            }
            count = Objects.requireNonNull(step.cascade()).actions();
        }
        step.cascade(outer == null ? null : new Cascade(depth, count));
    }

    /** An answer may be lazy, and so throw late or never end. */
    private <A> ArrayList<A> listed(Iterable<? extends A> answer) {
        ArrayList<A> actions = new ArrayList<>();
        for (A action : answer) {
            actions.add(answered(action));
            if (actions.size() > Cascade.MAX_ACTIONS) {
                throw fault("it answered with more than " + Cascade.MAX_ACTIONS + " actions");
            }
        }
        return actions;
    }

    ModException fault(String what) {
        return new ModException(mod, name, what, null);
    }

    private <T> T answered(@Nullable T answer) {
        if (answer == null) {
            throw fault("it answered with null");
        }
        return answer;
    }

    private <T> @Nullable T guarded(Supplier<? extends @Nullable T> function) {
        try {
            return function.get();
        } catch (ModException | ScriptedDiceException | BranchWalk.LimitPassed notItsFault) {
            throw notItsFault;
        } catch (Exception | StackOverflowError | AssertionError e) {
            throw new ModException(mod, name, "it threw " + e, e);
        }
    }
}
