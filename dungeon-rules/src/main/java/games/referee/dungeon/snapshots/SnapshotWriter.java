package games.referee.dungeon.snapshots;

import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.EnemySnapshot;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.PlayerSnapshot;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.FloorState;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/** Takes the snapshot of a state. */
public final class SnapshotWriter {
    private SnapshotWriter() {}

    public static DungeonSnapshot write(Rulebook rulebook, World world) {
        PlayerConfig config = rulebook.config().player();
        PlayerSnapshot player = PlayerSnapshot.builder()
                .x(Cell.x(world.playerCell()))
                .y(Cell.y(world.playerCell()))
                .hp(world.player().hp())
                .gold(world.player().gold())
                .attackBonus(
                        world.player().attack().modifier() - config.attack().modifier())
                .defenceBonus(
                        world.player().defence().modifier() - config.defence().modifier())
                .build();
        return DungeonSnapshot.builder()
                .turn(world.turn())
                .floor(world.floor() + 1)
                .player(player)
                .sightings(world.sightings())
                .won(world.won())
                .floors(world.floors().map(SnapshotWriter::floor))
                .build();
    }

    private static FloorSnapshot floor(FloorState floor) {
        Enemies enemies = floor.enemies();
        ArrayList<Position> pickedUp = new ArrayList<>();
        floor.emptied().forEach(cell -> pickedUp.add(Cell.position(cell)));
        ArrayList<FloorSnapshot.Run> seen = new ArrayList<>();
        floor.seen().forEachRun((y, fromX, toX) -> seen.add(new FloorSnapshot.Run(y, fromX, toX)));
        return FloorSnapshot.builder()
                .enemies(Vector.tabulate(enemies.size(), slot -> enemy(enemies.get(slot), enemies.cellOf(slot))))
                .pickedUp(Vector.ofAll(pickedUp))
                .seen(Vector.ofAll(seen))
                .leftBy(Option.when(floor.leftBy() != Cell.NOWHERE, Cell.position(floor.leftBy())))
                .build();
    }

    private static EnemySnapshot enemy(EnemyState enemy, int cell) {
        return EnemySnapshot.builder()
                .id(enemy.id())
                .x(Cell.x(cell))
                .y(Cell.y(cell))
                .hp(enemy.hp())
                .seenAs(Option.when(enemy.seenAs() != 0, enemy.seenAs()))
                .build();
    }
}
