package games.referee.dungeon;

import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Vector;

/** The game while one turn is played out on it. It is changed in place, frozen once, and never seen from outside. */
final class Turn {
    final Dungeon dungeon;
    final Step<DungeonEvent> step;
    int floorIndex;
    LiveFloor floor;
    int player;
    Hero hero;
    int enemiesLeft;

    private Vector<FloorState> floorsAsLeft;
    private int sightings;
    private boolean won;

    Turn(Dungeon dungeon, DungeonState state, Step<DungeonEvent> step) {
        this.dungeon = dungeon;
        this.step = step;
        this.floorIndex = state.floorIndex;
        this.floor = new LiveFloor(dungeon.plan(floorIndex), state.here);
        this.player = state.cell;
        this.hero = state.hero;
        this.enemiesLeft = state.enemiesLeft;
        this.floorsAsLeft = state.floorsAsLeft;
        this.sightings = state.sightings;
        this.won = state.won;
    }

    boolean isOver() {
        return won || hero.hp() == 0;
    }

    void win() {
        won = true;
        step.emit(new DungeonEvent.GameWon(hero.gold()));
    }

    /** Another floor, as it was left. */
    LiveFloor open(int index) {
        return new LiveFloor(dungeon.plan(index), floorsAsLeft.get(index));
    }

    void changeFloor(int index, LiveFloor next) {
        floorsAsLeft = floorsAsLeft.update(floorIndex, floor.freeze());
        floorIndex = index;
        floor = next;
    }

    void placePlayer(int cell) {
        player = cell;
        floor.reveal(dungeon.vision(), cell);
    }

    /** Gives an enemy the player's next id, unless it has one. */
    void notice(int slot) {
        if (!floor.isKnown(slot)) {
            floor.knowAs(slot, ++sightings);
        }
    }

    DungeonState finish(int turn) {
        noticeNewcomers();
        return new DungeonState(
                turn, floorIndex, player, hero, floor.freeze(), floorsAsLeft, enemiesLeft, sightings, won);
    }

    /** Those first seen together are numbered by where they are now, as their slots would tell where they began. */
    private void noticeNewcomers() {
        List<Integer> newcomers = List.empty();
        Vision vision = dungeon.vision();
        for (int slot = 0; slot < floor.plan.enemyCount(); slot++) {
            if (!floor.isKnown(slot) && vision.sees(player, floor.cellOf(slot))) {
                newcomers = newcomers.prepend(slot);
            }
        }
        if (!newcomers.isEmpty()) {
            newcomers.sortBy(floor::cellOf).forEach(this::notice);
        }
    }
}
