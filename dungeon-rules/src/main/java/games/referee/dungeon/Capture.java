package games.referee.dungeon;

import games.referee.core.grid.Position;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Takes the snapshot of a state. */
final class Capture {
    private Capture() {}

    static DungeonSnapshot of(Dungeon dungeon, DungeonState state) {
        DungeonConfig config = dungeon.config();
        Hero hero = state.hero;
        PlayerSnapshot player = PlayerSnapshot.builder()
                .x(Cell.x(state.cell))
                .y(Cell.y(state.cell))
                .hp(hero.hp())
                .gold(hero.gold())
                .attackBonus(hero.attack().modifier() - config.player().attack().modifier())
                .defenceBonus(
                        hero.defence().modifier() - config.player().defence().modifier())
                .build();
        return DungeonSnapshot.builder()
                .turn(state.turn)
                .floor(state.floor())
                .player(player)
                .sightings(state.sightings)
                .won(state.won)
                .floors(state.floors().zipWithIndex((floor, index) -> of(dungeon.plan(index), floor)))
                .build();
    }

    private static FloorSnapshot of(FloorPlan plan, FloorState floor) {
        ArrayList<EnemySnapshot> enemies = new ArrayList<>();
        for (int slot = 0; slot < floor.cells.length; slot++) {
            if (floor.isAlive(slot)) {
                enemies.add(EnemySnapshot.builder()
                        .id(plan.idOf(slot))
                        .x(Cell.x(floor.cells[slot]))
                        .y(Cell.y(floor.cells[slot]))
                        .hp(floor.hps[slot])
                        .seenAs(Option.when(floor.seenAs[slot] != 0, floor.seenAs[slot]))
                        .build());
            }
        }
        ArrayList<Position> pickedUp = new ArrayList<>();
        floor.emptied.forEach(cell -> pickedUp.add(Cell.position(cell)));
        ArrayList<FloorSnapshot.Run> seen = new ArrayList<>();
        floor.seen.forEachRun((y, fromX, toX) -> seen.add(new FloorSnapshot.Run(y, fromX, toX)));
        return FloorSnapshot.builder()
                .enemies(Vector.ofAll(enemies))
                .pickedUp(Vector.ofAll(pickedUp))
                .seen(Vector.ofAll(seen))
                .build();
    }
}
