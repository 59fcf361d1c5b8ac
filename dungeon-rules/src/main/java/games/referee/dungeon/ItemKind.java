package games.referee.dungeon;

import io.vavr.collection.List;
import io.vavr.control.Option;

/** What the player can pick up, by stepping on it. The amounts are in {@link DungeonConfig}. */
public enum ItemKind {
    /** Adds gold. */
    GOLD('$', Colour.YELLOW),
    /** Heals much. */
    POTION('!', Colour.BLUE),
    /** Heals a little. */
    FOOD('%', Colour.YELLOW),
    /** Adds to the modifier of the attack dice. */
    WEAPON('/', Colour.CYAN),
    /** Adds to the modifier of the defence dice. */
    ARMOR('[', Colour.CYAN);

    private static final List<ItemKind> ALL = List.of(values());

    private final char glyph;
    private final Colour colour;

    ItemKind(char glyph, Colour colour) {
        this.glyph = glyph;
        this.colour = colour;
    }

    static Option<ItemKind> withGlyph(char glyph) {
        return ALL.find(kind -> kind.glyph == glyph);
    }

    char glyph() {
        return glyph;
    }

    Colour colour() {
        return colour;
    }
}
