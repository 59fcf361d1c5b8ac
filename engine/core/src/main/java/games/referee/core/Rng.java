package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A source of chance, as an immutable value: drawing from it gives a result and the next {@code Rng}. Its output never
 * changes between releases.
 *
 * <p>It is <b>not cryptographic</b>. Whoever knows the seed or has a save knows every roll to come, and a determined
 * player can work the stream out from its results.
 */
public final class Rng {
    private static final String SEEDED = "seeded:";

    private final long state;
    private final @Nullable Script script;

    Rng(long state, @Nullable Script script) {
        this.state = state;
        this.script = script;
    }

    /** SplitMix64: the stream of {@code new SplittableRandom(seed).nextLong()}. */
    public static Rng seeded(long seed) {
        return new Rng(seed, null);
    }

    /** Every die shows its highest face. */
    public static Rng highest() {
        return new Rng(0, Script.Extreme.HIGHEST);
    }

    /** Every die shows 1. */
    public static Rng lowest() {
        return new Rng(0, Script.Extreme.LOWEST);
    }

    /**
     * The given faces, in order, for tests and physical dice. Each die, {@code chance} and {@code pick} takes one, even
     * when its result is certain. A face that the die lacks throws {@link NoSuchFaceException}, and running out throws
     * {@link OutOfFacesException}.
     *
     * @throws InvalidValueException if a face is below 1
     */
    public static Rng faces(int... faces) {
        return faces(List.ofAll(faces));
    }

    /** As {@link #faces(int...)}. */
    public static Rng faces(Iterable<Integer> faces) {
        List<Integer> list = List.ofAll(faces);
        list.forEach(face -> Require.atLeast("face", face, 1));
        return new Rng(0, new Script.Faces(list));
    }

    /** Reads what {@link #toString} writes: {@code seeded:42}, {@code highest}, {@code lowest} or {@code faces:3,4,1}. */
    public static Either<Rejection, Rng> parse(String text) {
        String lower = text.strip().toLowerCase(Locale.ROOT);
        try {
            if (lower.startsWith(SEEDED)) {
                return Either.right(seeded(Long.parseLong(lower.substring(SEEDED.length()))));
            }
            if (lower.startsWith(Script.Faces.PREFIX)) {
                String faces = lower.substring(Script.Faces.PREFIX.length());
                List<String> each = faces.isEmpty() ? List.empty() : List.of(faces.split(",", -1));
                return Either.right(faces(each.map(face -> Integer.parseInt(face.strip()))));
            }
        } catch (NumberFormatException | InvalidValueException e) {
            return notRng(text);
        }
        return switch (lower) {
            case "highest" -> Either.right(highest());
            case "lowest" -> Either.right(lowest());
            default -> notRng(text);
        };
    }

    private static Either<Rejection, Rng> notRng(String text) {
        return Either.left(
                Command.badArgument(
                        Text.quote(text)
                                + " is not an RNG: write seeded:N with a 64-bit N, highest, lowest, or faces from 1 up as faces:3,4,1."));
    }

    /**
     * An independent stream for the key, such as one for each game of a batch. This stream is not advanced. Scripted dice
     * have no stream to split, so they fork as seed 0 does.
     */
    public Rng fork(long key) {
        return seeded(SplitMix.fork(state, key));
    }

    /** An independent stream for the name. See {@link #fork(long)}. */
    public Rng fork(String name) {
        long key = SplitMix.mix(~(long) name.length());
        for (int i = 0; i < name.length(); i++) {
            key = SplitMix.fork(key, name.charAt(i));
        }
        return fork(key);
    }

    /**
     * The next 64 bits of a seeded stream.
     *
     * @throws IllegalStateException if the dice are scripted
     */
    public Draw<Long> nextLong() {
        if (script != null) {
            throw new IllegalStateException("Scripted dice (" + this + ") have faces, not a stream of bits");
        }
        long next = state + SplitMix.GAMMA;
        return new Draw<>(SplitMix.mix(next), seeded(next));
    }

    /** Throws one die, as {@link Step#die} does. */
    public Draw<Integer> die(int sides) {
        return draw(step -> step.die(sides));
    }

    /** Rolls the dice, as {@link Step#roll(Dice)} does. */
    public Draw<Integer> roll(Dice dice) {
        return draw(step -> step.roll(dice));
    }

    /** Rolls any dice, as {@link Step#roll(DiceExpression)} does. */
    public Draw<Integer> roll(DiceExpression dice) {
        return draw(step -> step.roll(dice));
    }

    /** Picks one of the options, as {@link Step#pick} does. */
    public <T> Draw<T> pick(Seq<? extends T> options) {
        return draw(step -> step.pick(options));
    }

    private <T> Draw<T> draw(Function<Step<Object>, T> body) {
        Transition<T, Object> result = Step.run(this, body);
        return new Draw<>(result.state(), result.rng());
    }

    long state() {
        return state;
    }

    @Nullable
    Script script() {
        return script;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rng that && state == that.state && Objects.equals(script, that.script);
    }

    @Override
    public int hashCode() {
        return script == null ? Long.hashCode(state) : script.text().hashCode();
    }

    /** The whole value as text, which {@link #parse} reads back. This form never changes. */
    @Override
    public String toString() {
        return script == null ? SEEDED + state : script.text();
    }
}
