package games.referee.json;

import games.referee.core.Dice;
import games.referee.core.Require;
import games.referee.core.grid.Direction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A toy config, built as the shipped rule sets build theirs. */
@Value.Immutable
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        jdkOnly = true,
        allowedClasspathAnnotations = {Override.class, SuppressWarnings.class})
public abstract class Party {
    record Hero(int hp, Dice attack) {
        Hero {
            Require.range("hp", hp, 1, 100);
        }
    }

    sealed interface Goal {
        record Reach(int x, int y) implements Goal {}

        record LastOut(int rounds) implements Goal {}
    }

    Party() {}

    @Value.Default
    public Seq<String> names() {
        return Vector.of("Ana");
    }

    @Value.Default
    public int low() {
        return 1;
    }

    @Value.Default
    public int high() {
        return 5;
    }

    @Value.Default
    public boolean fog() {
        return false;
    }

    @Value.Default
    public Hero hero() {
        return new Hero(10, Dice.of("1d6"));
    }

    @Value.Default
    public Seq<Hero> guests() {
        return Vector.of(new Hero(3, Dice.of("1d4")));
    }

    @Value.Default
    public io.vavr.collection.SortedMap<Direction, Hero> guards() {
        return io.vavr.collection.TreeMap.of(Direction.UP, new Hero(7, Dice.of("1d8")));
    }

    @Value.Default
    public Goal goal() {
        return new Goal.Reach(1, 2);
    }

    @Value.Default
    public Option<Long> startedAt() {
        return Option.none();
    }

    /** It has no setter, so it is not a key. */
    public int span() {
        return high() - low();
    }

    @Value.Check
    void check() {
        Require.that(low() <= high(), "low", "must not be above high");
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder extends ImmutableParty.Builder {
        Builder() {}
    }
}
