package games.referee.dungeon;

import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The items and enemies that a bot has seen and that views forget, by floor and by the cell where each last was. */
record Recollection(SortedMap<Integer, SortedMap<Integer, LevelElement>> floors) {
    static final Recollection NONE = new Recollection(TreeMap.empty());

    SortedMap<Integer, LevelElement> on(int floor) {
        return floors.getOrElse(floor, TreeMap.empty());
    }

    /** Replaces what it recalls of the cells in sight with what is there now. */
    Recollection updated(DungeonView view) {
        SortedMap<Integer, LevelElement> things = on(view.floor());
        if (things.isEmpty() && view.items().isEmpty() && view.enemies().isEmpty()) {
            return this;
        }
        for (int cell : things.keysIterator()) {
            if (view.inSight(Cell.x(cell), Cell.y(cell))) {
                things = things.remove(cell);
            }
        }
        for (LevelElement thing : List.<LevelElement>ofAll(view.items()).appendAll(view.enemies())) {
            things = things.put(Cell.of(thing), thing);
        }
        return new Recollection(floors.put(view.floor(), things));
    }
}
