package games.referee.core;

import io.vavr.control.Option;
import java.util.function.Function;

/**
 * An {@link Extension} as rules call it. Whatever it does wrong becomes a {@link ModException} that names it.
 *
 * @param <Q> what it is told
 * @param <R> its answer
 */
public final class Hook<Q, R> {
    private final ModPart part;
    private final Extension<Q, R> extension;

    Hook(ModPart part, Extension<Q, R> extension) {
        this.part = part;
        this.extension = extension;
    }

    /** Gets its answer, which is never null. */
    public R ask(Q situation, Step<?> step) {
        return part.call(step, () -> extension.answer(situation, step));
    }

    /**
     * Carries out the {@link HostAction}s that it answered with, as {@link Variant#on} does a reaction's.
     *
     * @param attempt takes one action at once, or gives its rejection
     */
    public <A> void carryOut(Iterable<? extends A> actions, Step<?> step, Function<A, Option<Rejection>> attempt) {
        part.carryOut(actions, step, HostAction.class::isInstance, attempt);
    }

    /** The error to throw for an answer that makes no sense, with a cause such as {@code "it moved 3 cells"}. */
    public ModException nonsense(String cause) {
        return part.fault(cause);
    }
}
