package games.referee.dungeon.levels;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The floors of one dungeon from the top down, as they begin: a config's, or those that were generated for a game. */
public final class Layout {
    private final Vector<DungeonLevel> levels;
    private final Array<FloorPlan> plans;
    private final int enemyCount;

    public Layout(Seq<DungeonLevel> levels, DungeonConfig config) {
        this.levels = levels.toVector();
        Vector<FloorPlan> made = Vector.empty();
        int enemies = 0;
        for (DungeonLevel level : levels) {
            made = made.append(new FloorPlan(level, config, made.isEmpty(), enemies + 1));
            enemies += made.last().enemies().size();
        }
        this.plans = made.toArray();
        this.enemyCount = enemies;
    }

    public Vector<DungeonLevel> levels() {
        return levels;
    }

    public Vector<FloorPlan> plans() {
        return plans.toVector();
    }

    public FloorPlan plan(int floor) {
        return plans.get(floor);
    }

    /** How many the levels place. */
    public int enemyCount() {
        return enemyCount;
    }

    public boolean isLast(int floor) {
        return floor == plans.size() - 1;
    }

    /** Whether the game is won by leaving. If not, it is won by meeting the goal. */
    public boolean hasExit() {
        return plans.last().hasStairsDown();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layout that && levels.equals(that.levels);
    }

    @Override
    public int hashCode() {
        return levels.hashCode();
    }
}
