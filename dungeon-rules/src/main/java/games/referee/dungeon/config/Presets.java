package games.referee.dungeon.config;

import games.referee.core.Dice;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.Colour;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.Sight;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The kinds of enemy and the presets that come with the game. */
public final class Presets {
    public static final SortedMap<String, EnemyKind> KINDS = TreeMap.of(
            "rat", kind("r", Colour.RED, 10, "1d6+3", "1d6+1", Behaviour.WANDER),
            "snake", kind("s", Colour.GREEN, 25, "3d4+2", "1d8+5", Behaviour.FLEE),
            "zombie", kind("z", Colour.MAGENTA, 20, "2d4+2", "1d4+1", Behaviour.CHASE));

    private Presets() {}

    public static DungeonConfig generated() {
        EnemyKind hound = kind("h", Colour.YELLOW, 12, "2d6+4", "1d4+2", Behaviour.CHASE);
        EnemyKind ogre = kind("O", Colour.CYAN, 30, "3d6+4", "1d6+1", Behaviour.CHASE);
        return DungeonConfig.builder()
                .generated(true)
                .sight(Sight.LINE)
                .sightRadius(8)
                .enemyKinds(KINDS.put("zombie", hunter(KINDS.get("zombie").get(), 1, 5))
                        .put(
                                "snake",
                                KINDS.get("snake").get().toBuilder()
                                        .firstFloor(3)
                                        .build())
                        .put("hound", hunter(hound, 2, 9))
                        .put("ogre", hunter(ogre, 4, 5)))
                .build();
    }

    private static EnemyKind hunter(EnemyKind kind, int firstFloor, int range) {
        return kind.toBuilder()
                .brain("hunt")
                .firstFloor(firstFloor)
                .range(range)
                .build();
    }

    private static EnemyKind kind(
            String glyph, Colour colour, int hp, String attack, String defence, Behaviour behaviour) {
        return EnemyKind.builder()
                .glyph(glyph)
                .colour(colour)
                .hp(hp)
                .attack(Dice.of(attack))
                .defence(Dice.of(defence))
                .behaviour(behaviour)
                .build();
    }
}
