package games.referee.tank.play;

import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** What the host's actions do, once {@link HostCheck} has passed them: between ticks, or within one for a mod's effect. */
public final class HostActions {
    /** The id that events give for the shell, source or player when it was the host. */
    public static final int HOST = 0;

    private HostActions() {}

    /** Takes an action between ticks, where it may also end the level or the game. */
    public static void take(Draft draft, TankAction action) {
        carryOut(draft, action);
        Progress.settle(draft);
    }

    static void carryOut(Draft draft, TankAction action) {
        Terrain terrain = draft.terrain;
        if (action instanceof TankAction.Spawn spawn) {
            EnemyTurn.spawn(draft, EnemyStart.of(spawn.kind(), spawn.x(), spawn.y()));
        } else if (action instanceof TankAction.Damage damage) {
            draft.peek()
                    .tanksIn(new Position(damage.x(), damage.y()))
                    .forEach(tank -> damage(draft, tank, damage.amount()));
        } else if (action instanceof TankAction.Drop drop) {
            PickUps.drop(draft, drop.kind(), terrain.centreOf(drop.x()), terrain.centreOf(drop.y()));
        } else if (action instanceof TankAction.SetCell change) {
            Position cell = new Position(change.x(), change.y());
            draft.terrain = terrain.with(
                    cell, terrain.cells().glyphs().get(change.kind()).get());
            draft.emit(new TankEvent.CellChanged(cell.x(), cell.y(), draft.terrain.kindAt(cell)));
        } else if (action instanceof TankAction.End end) {
            Progress.endEarly(draft, end.won());
        }
    }

    private static void damage(Draft draft, TankBody tank, int hits) {
        if (tank instanceof PlayerState player) {
            Combat.hitPlayer(draft, player, hits, HOST, tank.x, tank.y);
        } else if (tank instanceof EnemyState enemy) {
            Combat.hitEnemy(draft, enemy, hits, HOST, HOST, tank.x, tank.y);
        }
    }

    /** Some of each kind, for completion. */
    public static Seq<TankAction> examples(World world, TankConfig config) {
        PlayerState player = world.players().get(0);
        Position cell = world.terrain().cellAt(player.x, player.y);
        return Vector.<TankAction>empty()
                .appendAll(config.enemyKinds().keysIterator().map(kind -> new TankAction.Spawn(kind, 0, 0)))
                .append(new TankAction.Damage(cell.x(), cell.y(), 1))
                .appendAll(PickUps.kinds(config).map(kind -> new TankAction.Drop(kind, cell.x(), cell.y())))
                .append(new TankAction.SetCell(cell.x(), cell.y(), "forest"))
                .append(new TankAction.End(true))
                .append(new TankAction.End(false));
    }
}
