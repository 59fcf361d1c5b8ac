package games.referee.dungeon;

import games.referee.core.InvalidValueException;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Layout;
import games.referee.dungeon.levels.LevelParser;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.Setup;
import games.referee.dungeon.views.Elements;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.immutables.value.Value;

/**
 * One floor of a dungeon, as rows of glyphs: {@code #} wall, {@code @} player, {@code <} and {@code >} stairs, the items
 * {@code $ ! % / [}, the doors {@code + ' =}, {@code (} key, {@code ^} trap, the glyphs of the config's kinds, and space or {@code .} for floor. What depends on the other
 * floors or on the kinds of enemy is checked when the level goes into a {@link DungeonConfig}. For files, see
 * {@link DungeonLevels}.
 */
@Value.Immutable
@ValueStyle
public abstract class DungeonLevel {
    /** The greatest width and height of a level. */
    public static final int MAX_SIDE = 2_000;

    /** The most enemies on a level. */
    public static final int MAX_ENEMIES = 100_000;

    DungeonLevel() {}

    /**
     * A level written in code, as rows or as one text block.
     *
     * @throws InvalidValueException naming every problem and its place
     */
    public static DungeonLevel of(String... rows) {
        return builder().rows(Vector.of(rows)).build();
    }

    /** Begins a level that is drawn cell by cell, all floor at first. */
    public static LevelSketch sketch(int width, int height) {
        return new LevelSketch(width, height);
    }

    /** Begins a level. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins a changed copy. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The rows from the top. However they were written, floor is a space, and a dot only marks the map's extent. */
    public abstract Seq<String> rows();

    /** The number of columns. */
    public final int width() {
        return rows().foldLeft(0, (widest, row) -> Math.max(widest, row.length()));
    }

    /** The number of rows. */
    public final int height() {
        return rows().size();
    }

    /** As {@link #elements(DungeonConfig)}, with the standard config. */
    public final Seq<LevelElement> elements() {
        return elements(DungeonConfig.standard());
    }

    /**
     * All that is on the level at the start, in drawing order, with the enemies numbered from 1 in reading order.
     *
     * @param config gives the kinds of enemy and the player's numbers
     * @throws InvalidValueException if the level has a glyph that the config lacks
     */
    public final Seq<LevelElement> elements(DungeonConfig config) {
        LevelParser.ofRows(rows(), Glyphs.of(config)).requireSound();
        Rulebook rulebook = Rulebook.forDrawing(config);
        return Elements.all(rulebook, Setup.untouched(rulebook, new Layout(Vector.of(this), config)));
    }

    @Value.Check
    DungeonLevel normalised() {
        Seq<String> tidy = LevelParser.ofRows(rows(), Glyphs.ANY).requireSound().rows();
        return tidy.equals(rows()) ? this : builder().rows(tidy).build();
    }

    /** The rows, one to a line. */
    @Override
    public final String toString() {
        return rows().mkString("\n");
    }

    /** Collects a level's values. */
    public static final class Builder extends ImmutableDungeonLevel.Builder {
        Builder() {}
    }
}
