package games.referee.tank;

import games.referee.tank.levels.Grid;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.immutables.value.Value;

/** A level's size and counts, as {@code check-level} reports them. */
@Value.Immutable
@ValueStyle
public abstract class TankLevelSummary {
    TankLevelSummary() {}

    /** Its name; may be empty. */
    public abstract String name();

    /** The columns. */
    public abstract int width();

    /** The rows. */
    public abstract int height();

    /** The blocks and the water. */
    public abstract Blocks blocks();

    /** How many cells there are of {@code forest}, {@code ice}, {@code base} and each of a mod's kinds. */
    public abstract SortedMap<String, Integer> moreBlocks();

    /** How many enemies it names of each kind. Empty if it gets random ones. */
    public abstract SortedMap<String, Integer> enemies();

    /** Counts a level. */
    public static TankLevelSummary of(TankLevel level) {
        return of(level, TreeMap.empty());
    }

    static TankLevelSummary of(TankLevel level, SortedMap<String, CellKind> cellKinds) {
        Grid grid = new Grid(level.grid());
        return ImmutableTankLevelSummary.builder()
                .name(level.name())
                .width(grid.width())
                .height(grid.height())
                .blocks(new Blocks(
                        grid.cellsOf(Grid.DESTRUCTIBLE).size(),
                        grid.cellsOf(Grid.INDESTRUCTIBLE).size(),
                        grid.cellsOf(Grid.WATER).size()))
                .moreBlocks(cellKinds
                        .mapValues(kind -> kind.glyph().charAt(0))
                        .put("forest", Grid.FOREST)
                        .put("ice", Grid.ICE)
                        .put("base", Grid.BASE)
                        .mapValues(glyph -> grid.cellsOf(glyph).size()))
                .enemies(level.enemies()
                        .foldLeft(
                                TreeMap.<String, Integer>empty(),
                                (counts, enemy) -> counts.put(enemy.kind(), 1, Integer::sum)))
                .build();
    }

    /**
     * How many cells there are of each kind.
     *
     * @param destructible the {@code O} cells
     * @param indestructible the {@code X} cells
     * @param water the {@code S} cells
     */
    public record Blocks(int destructible, int indestructible, int water) {}
}
