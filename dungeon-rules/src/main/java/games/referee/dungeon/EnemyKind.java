package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.List;
import java.util.Locale;
import org.immutables.value.Value;

/** A kind of enemy. A host adds its own to {@link DungeonConfig#enemyKinds()}. */
@Value.Immutable
@ValueStyle
public abstract class EnemyKind {
    private static final int LONGEST_NAME = 40;

    EnemyKind() {}

    /** Begins a kind. Its name and glyph must be given. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** What people call it, such as {@code Cave troll}: up to 40 letters, digits, spaces, hyphens and apostrophes. */
    public abstract String name();

    /** The one character that stands for it in levels and on the board. */
    public abstract String glyph();

    /** The colour of its glyph. By default red. */
    @Value.Default
    public Colour colour() {
        return Colour.RED;
    }

    /** Its HP when unhurt, from 1 to 1,000,000. By default 10. */
    @Value.Default
    public int hp() {
        return 10;
    }

    /** What it rolls to attack. By default 1d6. */
    @Value.Default
    public Dice attack() {
        return new Dice(1, 6, 0);
    }

    /** What it rolls to defend. By default 1d6. */
    @Value.Default
    public Dice defence() {
        return new Dice(1, 6, 0);
    }

    /** What it does on its turn. By default it wanders. */
    @Value.Default
    public Behaviour behaviour() {
        return Behaviour.WANDER;
    }

    /** How near the player must be for it to flee or chase, from 0 to 3,000 cells. By default 2 to flee, else 5. */
    @Value.Default
    public int range() {
        return behaviour() == Behaviour.FLEE ? 2 : 5;
    }

    /** Its name in lower case, by which legends, events and views know it. */
    @Value.Derived
    public String kind() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Value.Check
    void check() {
        Require.that(
                isName(name()),
                "name",
                "must be 1 to 40 letters, digits, spaces, hyphens or apostrophes, with no space at either end, but is "
                        + Text.quote(name()));
        Require.that(
                glyph().length() == 1 && Glyphs.isVisible(glyph().charAt(0)),
                "glyph",
                "must be one visible character below U+10000, but is " + Text.quote(glyph()));
        Require.range("hp", hp(), 1, DungeonConfig.MAX_AMOUNT);
        Require.range("range", range(), 0, 3_000);
    }

    private static boolean isName(String name) {
        return !name.isEmpty()
                && name.length() <= LONGEST_NAME
                && name.equals(name.strip())
                && List.ofAll(name.toCharArray()).forAll(c -> Character.isLetterOrDigit(c) || " -'".indexOf(c) != -1);
    }

    /** Collects a kind's values. */
    public static final class Builder extends ImmutableEnemyKind.Builder {
        Builder() {}
    }
}
