package games.referee.testkit;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A number of steps that jqwik may shorten: by all of it, then by half, by a quarter and so on. */
final class ShrinkingLength implements Shrinkable<Integer> {
    private final int steps;

    ShrinkingLength(int steps) {
        this.steps = steps;
    }

    @Override
    public Integer value() {
        return steps;
    }

    @Override
    public Stream<Shrinkable<Integer>> shrink() {
        return IntStream.iterate(steps, cut -> cut > 0, cut -> cut / 2)
                .mapToObj(cut -> new ShrinkingLength(steps - cut));
    }

    @Override
    public ShrinkingDistance distance() {
        return ShrinkingDistance.of(steps);
    }
}
