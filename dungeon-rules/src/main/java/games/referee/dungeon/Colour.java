package games.referee.dungeon;

/** The colours of things in the dungeon: those that every terminal has. */
public enum Colour {
    /** Walls. */
    GREY(0x8a8f98),
    /** The player and stairs. */
    WHITE(0xf5f5f5),
    /** Rats. */
    RED(0xef5350),
    /** Snakes. */
    GREEN(0x66bb6a),
    /** Gold and food. */
    YELLOW(0xffd54f),
    /** Potions. */
    BLUE(0x64a0ff),
    /** Zombies. */
    MAGENTA(0xd074e8),
    /** Weapons and armor. */
    CYAN(0x4dd0e1);

    private final int rgb;

    Colour(int rgb) {
        this.rgb = rgb;
    }

    /** A shade that reads well on a dark ground, as {@code 0xRRGGBB}. */
    public int rgb() {
        return rgb;
    }
}
