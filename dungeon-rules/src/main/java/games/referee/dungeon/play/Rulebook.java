package games.referee.dungeon.play;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.levels.FloorPlan;
import io.vavr.collection.Vector;

/** What is worked out once from the config. Floors count from 0 here, and from 1 for hosts. */
public final class Rulebook {
    private final DungeonConfig config;
    private final Vector<FloorPlan> plans;
    private final Sight sight;
    private final EnemyKind[] kindsByGlyph;
    private final String[] namesByGlyph;

    public Rulebook(DungeonConfig config, Vector<FloorPlan> plans) {
        this.config = config;
        this.plans = plans;
        this.sight = new Sight(config.sightRadius());
        int glyphs = config.enemyKinds()
                .values()
                .foldLeft(0, (size, kind) -> Math.max(size, kind.glyph().charAt(0) + 1));
        this.kindsByGlyph = new EnemyKind[glyphs];
        this.namesByGlyph = new String[glyphs];
        config.enemyKinds().forEach((name, kind) -> {
            kindsByGlyph[kind.glyph().charAt(0)] = kind;
            namesByGlyph[kind.glyph().charAt(0)] = name;
        });
    }

    public DungeonConfig config() {
        return config;
    }

    public Sight sight() {
        return sight;
    }

    public Vector<FloorPlan> plans() {
        return plans;
    }

    public boolean isLast(int floor) {
        return floor == plans.size() - 1;
    }

    /** Whether the game is won by leaving. If not, it is won by killing every enemy. */
    public boolean hasExit() {
        return plans.last().hasStairsDown();
    }

    public EnemyKind kind(char glyph) {
        return kindsByGlyph[glyph];
    }

    public String kindName(char glyph) {
        return namesByGlyph[glyph];
    }
}
