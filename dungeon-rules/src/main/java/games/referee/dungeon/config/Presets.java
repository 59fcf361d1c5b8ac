package games.referee.dungeon.config;

import games.referee.core.Dice;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.Colour;
import games.referee.dungeon.EnemyKind;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The kinds of enemy that come with the game. */
public final class Presets {
    public static final SortedMap<String, EnemyKind> KINDS = TreeMap.of(
            "rat", kind("r", Colour.RED, 10, "1d6+3", "1d6+1", Behaviour.WANDER),
            "snake", kind("s", Colour.GREEN, 25, "3d4+2", "1d8+5", Behaviour.FLEE),
            "zombie", kind("z", Colour.MAGENTA, 20, "2d4+2", "1d4+1", Behaviour.CHASE));

    private Presets() {}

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
