package games.referee.dungeon.snapshots;

import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.EnemySnapshot;
import games.referee.dungeon.FloorSnapshot;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.PlayerSnapshot;
import games.referee.dungeon.levels.Cell;
import games.referee.dungeon.levels.CellMap;
import games.referee.dungeon.levels.Palette;
import games.referee.dungeon.play.Changes;
import games.referee.dungeon.play.Ending;
import games.referee.dungeon.play.Enemies;
import games.referee.dungeon.play.EnemyState;
import games.referee.dungeon.play.FloorState;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.World;
import io.vavr.collection.Seq;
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
                .keys(world.player().keys())
                .attackBonus(world.player().attackBonus(config))
                .defenceBonus(world.player().defenceBonus(config))
                .build();
        Ending ending = world.rest().ending();
        return DungeonSnapshot.builder()
                .turn(world.turn())
                .floor(world.floor() + 1)
                .player(player)
                .sightings(world.sightings())
                .won(world.won())
                .endedByHost(ending == Ending.DECLARED_WON || ending == Ending.DECLARED_LOST)
                .spawned(world.rest().spawned())
                .levels(rulebook.config().generated() ? world.layout().levels() : Vector.empty())
                .floors(world.floors()
                        .map(floor -> floor(
                                floor, world.plan().palette(), world.layout().enemyCount())))
                .build();
    }

    private static FloorSnapshot floor(FloorState floor, Palette palette, int lastPlaced) {
        Changes changes = floor.changes();
        Enemies enemies = floor.enemies();
        ArrayList<Position> pickedUp = new ArrayList<>();
        changes.emptied().forEach(cell -> pickedUp.add(Cell.position(cell)));
        ArrayList<FloorSnapshot.Run> seen = new ArrayList<>();
        floor.seen().forEachRun((y, fromX, toX) -> seen.add(new FloorSnapshot.Run(y, fromX, toX)));
        return FloorSnapshot.builder()
                .enemies(Vector.tabulate(
                        enemies.size(), slot -> enemy(enemies.get(slot), enemies.cellOf(slot), palette, lastPlaced)))
                .pickedUp(Vector.ofAll(pickedUp))
                .seen(Vector.ofAll(seen))
                .leftBy(Option.when(changes.leftBy() != Cell.NOWHERE, Cell.position(changes.leftBy())))
                .changed(marks(changes.ground(), palette))
                .remembered(marks(changes.remembered(), palette))
                .placed(marks(changes.placed(), palette))
                .goalMet(changes.goalMet())
                .build();
    }

    private static Seq<FloorSnapshot.Mark> marks(CellMap cells, Palette palette) {
        return cells.entries()
                .iterator()
                .map(entry -> new FloorSnapshot.Mark(
                        Cell.x(entry._1()),
                        Cell.y(entry._1()),
                        palette.get(entry._2()).name()))
                .toVector();
    }

    private static EnemySnapshot enemy(EnemyState enemy, int cell, Palette palette, int lastPlaced) {
        return EnemySnapshot.builder()
                .id(enemy.id())
                .kind(Option.when(enemy.id() > lastPlaced, () -> palette.enemyName(enemy.glyph())))
                .x(Cell.x(cell))
                .y(Cell.y(cell))
                .hp(enemy.hp())
                .seenAs(Option.when(enemy.seenAs() != 0, enemy.seenAs()))
                .build();
    }
}
