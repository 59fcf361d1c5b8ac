package games.referee.dungeon;

import games.referee.core.grid.Position;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.FloorPlan;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Palette;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** The size of a level, and counts of what is on it. */
@Value.Immutable
@ValueStyle
public abstract class DungeonLevelSummary {
    DungeonLevelSummary() {}

    static DungeonLevelSummary of(FloorPlan plan, DungeonConfig config) {
        SortedMap<String, Integer> items = plan.palette().items().mapValues(item -> plan.count(item.code()));
        SortedMap<String, Integer> features = plan.palette()
                .cells()
                .filterValues(kind -> Palette.isFeature(kind.code()))
                .mapValues(kind -> plan.count(kind.code()));
        SortedMap<String, Integer> enemies = config.enemyKinds()
                .mapValues(kind -> plan.enemies()
                        .count(enemy -> enemy.glyph() == kind.glyph().charAt(0)));
        return ImmutableDungeonLevelSummary.builder()
                .width(plan.width())
                .height(plan.height())
                .walls(plan.count(Glyphs.WALL))
                .enemies(enemies.filterValues(count -> count > 0))
                .items(items.filterValues(count -> count > 0))
                .features(features.filterValues(count -> count > 0))
                .player(Option.when(plan.start() != Cell.NOWHERE, () -> Cell.position(plan.start())))
                .build();
    }

    /** The number of columns, without padding. */
    public abstract int width();

    /** The number of rows, without a title or blank lines above and below. */
    public abstract int height();

    /** The number of walls. */
    public abstract int walls();

    /** The number of enemies of each kind that the level has. */
    public abstract SortedMap<String, Integer> enemies();

    /** The number of items of each kind that the level has. */
    public abstract SortedMap<String, Integer> items();

    /** The number of doors, traps and mods' cells of each kind that the level has. */
    public abstract SortedMap<String, Integer> features();

    /** Where its {@code @} is. A lower floor need not have one. */
    public abstract Option<Position> player();
}
