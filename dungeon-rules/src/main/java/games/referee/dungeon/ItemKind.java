package games.referee.dungeon;

/** What the player can pick up, by stepping on it. The amounts are in {@link DungeonConfig}. */
public enum ItemKind {
    /** Adds gold. */
    GOLD(Colour.YELLOW),
    /** Heals much. */
    POTION(Colour.BLUE),
    /** Heals a little. */
    FOOD(Colour.YELLOW),
    /** Adds to the modifier of the attack dice. */
    WEAPON(Colour.CYAN),
    /** Adds to the modifier of the defence dice. */
    ARMOR(Colour.CYAN);

    private final Colour colour;

    ItemKind(Colour colour) {
        this.colour = colour;
    }

    Colour colour() {
        return colour;
    }
}
