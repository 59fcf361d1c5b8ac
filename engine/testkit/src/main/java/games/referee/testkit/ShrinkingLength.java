package games.referee.testkit;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A number of steps that jqwik may shorten: by all of it, then by half, by a quarter and so on. */
record ShrinkingLength(Integer value) implements Shrinkable<Integer> {
    @Override
    public Stream<Shrinkable<Integer>> shrink() {
        return IntStream.iterate(value, cut -> cut > 0, cut -> cut / 2)
                .mapToObj(cut -> new ShrinkingLength(value - cut));
    }

    @Override
    public ShrinkingDistance distance() {
        return ShrinkingDistance.of(value);
    }
}
