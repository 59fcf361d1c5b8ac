package games.referee.core;

import io.vavr.control.Option;
import java.util.function.Function;

/**
 * How a {@link Layer}'s state carries the state of the game below it.
 *
 * @param <B> the state of the game below
 * @param <S> the layer's own state
 */
interface Carrier<B, S> {
    S first(B below);

    B below(S state);

    S with(S state, B below);

    /** A view, snapshot or digest of the game below, with whatever else the state holds. */
    Object around(Object inner, S state);

    S restore(Object snapshot, Function<Object, B> restoreBelow);

    String board(String inner, S state);

    Option<Class<?>> keptType();

    /** The state is the game's own. */
    final class Plain<S> implements Carrier<S, S> {
        @Override
        public S first(S below) {
            return below;
        }

        @Override
        public S below(S state) {
            return state;
        }

        @Override
        public S with(S state, S below) {
            return below;
        }

        @Override
        public Object around(Object inner, S state) {
            return inner;
        }

        @Override
        public S restore(Object snapshot, Function<Object, S> restoreBelow) {
            return restoreBelow.apply(snapshot);
        }

        @Override
        public String board(String inner, S state) {
            return inner;
        }

        @Override
        public Option<Class<?>> keptType() {
            return Option.none();
        }
    }

    /** The state is a {@link Kept}. */
    record Keeping<B, V>(String name, V firstValue) implements Carrier<B, Kept<B, V>> {
        @Override
        public Kept<B, V> first(B below) {
            return new Kept<>(below, firstValue);
        }

        @Override
        public B below(Kept<B, V> state) {
            return state.game();
        }

        @Override
        public Kept<B, V> with(Kept<B, V> state, B below) {
            return new Kept<>(below, state.value());
        }

        @Override
        public Object around(Object inner, Kept<B, V> state) {
            return new Kept<>(inner, state.value());
        }

        @Override
        public Kept<B, V> restore(Object snapshot, Function<Object, B> restoreBelow) {
            Kept<?, ?> kept = (Kept<?, ?>) snapshot;
            try {
                return new Kept<>(restoreBelow.apply(kept.game()), type().cast(kept.value()));
            } catch (InvalidValueException e) {
                throw e.within("game");
            }
        }

        @Override
        public String board(String inner, Kept<B, V> state) {
            return inner + "\n" + Text.printable(name + ": " + state.value());
        }

        @Override
        public Option<Class<?>> keptType() {
            return Option.some(type());
        }

        @SuppressWarnings("unchecked") // Variant holds every later value to the class of the first.
        Class<V> type() {
            return (Class<V>)
                    (firstValue instanceof Enum<?> constant ? constant.getDeclaringClass() : firstValue.getClass());
        }
    }
}
