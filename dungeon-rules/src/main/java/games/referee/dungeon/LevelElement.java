package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Glyphs;

/**
 * Something to draw in a cell. Levels and views list theirs in drawing order: a later one covers an earlier. The family
 * may gain members. A creature's dice are the nearest plain ones: {@link DungeonView#dice} has them as they are thrown.
 */
public sealed interface LevelElement {
    /** Its column, from 0. */
    int x();

    /** Its row, from 0. */
    int y();

    /** The one character that stands for it. */
    String glyph();

    /** The colour of its glyph. */
    Colour colour();

    /** Its cell. */
    default Position position() {
        return new Position(x(), y());
    }

    /** A wall: a grey {@code #}. */
    record Wall(int x, int y) implements LevelElement {
        @Override
        public String glyph() {
            return String.valueOf(Glyphs.WALL);
        }

        @Override
        public Colour colour() {
            return Colour.GREY;
        }
    }

    /** Stairs: a white {@code <} or {@code >}. */
    record Stairs(StairsKind kind, int x, int y) implements LevelElement {
        @Override
        public String glyph() {
            return String.valueOf(kind == StairsKind.UP ? Glyphs.UP : Glyphs.DOWN);
        }

        @Override
        public Colour colour() {
            return Colour.WHITE;
        }
    }

    /**
     * A {@code door}, {@code open-door}, {@code locked-door} or {@code trap}, or a mod's kind of cell.
     *
     * @param solid whether it stops a step
     * @param hazard whether it is better not stepped on
     */
    record Feature(String kind, int x, int y, String glyph, Colour colour, boolean solid, boolean hazard)
            implements LevelElement {}

    /** A {@code key}, or a mod's item, that lies on the floor. */
    record CustomItem(String kind, int x, int y, String glyph, Colour colour) implements LevelElement {}

    /** An item of one of the five usual kinds that lies on the floor. */
    record Item(ItemKind kind, int x, int y) implements LevelElement {
        @Override
        public String glyph() {
            return String.valueOf(Glyphs.of(kind));
        }

        @Override
        public Colour colour() {
            return kind.colour();
        }
    }

    /** An enemy: of kind {@code cave-troll}, say, with the name {@code Cave troll}, and what its {@link EnemyKind} says. */
    record Enemy(
            int id,
            String kind,
            String name,
            int x,
            int y,
            int hp,
            int maxHp,
            Dice attack,
            Dice defence,
            String glyph,
            Colour colour)
            implements LevelElement {}

    /** The player: a white {@code @}. The dice include what has been picked up. */
    record Player(int x, int y, int hp, int maxHp, int gold, Dice attack, Dice defence) implements LevelElement {
        @Override
        public String glyph() {
            return String.valueOf(Glyphs.PLAYER);
        }

        @Override
        public Colour colour() {
            return Colour.WHITE;
        }
    }
}
