package games.referee.dungeon.bots;

import games.referee.dungeon.DungeonView;
import games.referee.dungeon.LevelElement;
import games.referee.dungeon.levels.Cell;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The items and enemies that a bot has seen and that views forget, by floor and by the cell where each last was. */
record Memory(SortedMap<Integer, SortedMap<Integer, LevelElement>> floors) {
    static final Memory NONE = new Memory(TreeMap.empty());

    SortedMap<Integer, LevelElement> on(int floor) {
        return floors.getOrElse(floor, TreeMap.empty());
    }

    /** Replaces what it recalls of the cells in sight with what is there now. */
    Memory updated(DungeonView view) {
        SortedMap<Integer, LevelElement> things = on(view.floor());
        for (int cell : candidates(things, view)) {
            if (view.inSight(Cell.x(cell), Cell.y(cell))) {
                things = things.remove(cell);
            }
        }
        // Keys come last, so that one is not forgotten for the enemy that stood on it.
        for (LevelElement thing :
                List.<LevelElement>ofAll(view.items()).appendAll(view.enemies()).appendAll(view.customItems())) {
            things = things.put(Cell.of(thing), thing);
        }
        return new Memory(floors.put(view.floor(), things));
    }

    /** The cells that it recalls, or those of the square round the player if they are fewer. */
    private static Iterable<Integer> candidates(SortedMap<Integer, LevelElement> things, DungeonView view) {
        int radius = view.sightRadius();
        int side = 2 * radius + 1;
        int left = Math.max(0, view.player().x() - radius);
        int top = Math.max(0, view.player().y() - radius);
        return things.size() < side * side
                ? things.keysIterator()
                : List.tabulate(side * side, i -> Cell.of(left + i % side, top + i / side));
    }
}
