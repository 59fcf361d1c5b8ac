package games.referee.dungeon;

import games.referee.core.Text;
import games.referee.core.grid.Position;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** The size of a level, and counts of what is on it. */
@Value.Immutable
@ValueStyle
public abstract class DungeonLevelSummary {
    DungeonLevelSummary() {}

    static DungeonLevelSummary of(FloorPlan plan) {
        int[] counts = new int[128];
        plan.forEachCell(cell -> counts[plan.glyphAt(cell)]++);
        SortedMap<String, Integer> enemies = TreeMap.empty();
        for (int slot = 0; slot < plan.enemyCount(); slot++) {
            enemies = enemies.put(plan.kindNameOf(slot), 1, Integer::sum);
        }
        return ImmutableDungeonLevelSummary.builder()
                .width(plan.width())
                .height(plan.height())
                .walls(counts[Glyphs.WALL])
                .enemies(enemies)
                .items(List.of(ItemKind.values())
                        .filter(item -> counts[item.glyph()] > 0)
                        .toSortedMap(Text::nameOf, item -> counts[item.glyph()]))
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

    /** Where its {@code @} is. A lower floor need not have one. */
    public abstract Option<Position> player();
}
