package games.referee.tank.levels;

import games.referee.core.Require;
import games.referee.tank.TankConfig;
import io.vavr.collection.Map;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The kinds of cell under a config, the game's and a mod's, by name and by glyph. */
public final class Cells {
    private static final SortedMap<String, Character> OWN = TreeMap.of(
            "empty", Grid.EMPTY,
            "spawn", Grid.SPAWN,
            "destructible", Grid.DESTRUCTIBLE,
            "indestructible", Grid.INDESTRUCTIBLE,
            "water", Grid.WATER,
            "forest", Grid.FOREST,
            "ice", Grid.ICE,
            "base", Grid.BASE);

    /** The names that a legend for a dungeon would use. */
    private static final SortedMap<String, Character> ALIASES =
            TreeMap.of("floor", Grid.EMPTY, "player", Grid.SPAWN, "wall", Grid.INDESTRUCTIBLE);

    private static final String OUTSIDE = "outside";

    private final SortedMap<String, Character> glyphs;
    private final Map<Character, String> names;

    public Cells(TankConfig config) {
        SortedMap<String, Character> kinds =
                OWN.merge(config.cellKinds().mapValues(kind -> kind.glyph().charAt(0)));
        glyphs = kinds.merge(ALIASES);
        names = kinds.toSortedMap(kind -> kind._2(), kind -> kind._1());
    }

    /** Refuses a mod's kind that has the name or the glyph of another. */
    public static void requireDistinct(TankConfig config) {
        config.cellKinds().forEach((name, kind) -> {
            String path = "cellKinds." + name;
            Require.that(
                    !OWN.containsKey(name) && !ALIASES.containsKey(name) && !name.equals(OUTSIDE),
                    path,
                    "has the name of one of the game's own");
            String first = config.cellKinds()
                    .find(other -> other._2().glyph().equals(kind.glyph()))
                    .get()
                    ._1();
            Require.that(first.equals(name), path + ".glyph", "is also the glyph of " + first);
        });
    }

    /** The glyph for each name that a legend can use. */
    public SortedMap<String, Character> glyphs() {
        return glyphs;
    }

    public boolean has(char glyph) {
        return names.containsKey(glyph);
    }

    public String nameOf(char glyph) {
        return names.getOrElse(glyph, OUTSIDE);
    }
}
