package games.referee.tank.play;

import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyStart;
import games.referee.tank.EnemyTank;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;
import games.referee.tank.levels.Grid;

/** The enemies' part of a tick: spawning, roaming or obeying a brain, and firing. */
final class EnemyTurn {

    private EnemyTurn() {}

    static void spawn(Draft draft, EnemyStart start) {
        EnemyKind kind = draft.config.enemyKinds().get(start.kind()).get();
        EnemyTank tank = EnemyTank.builder()
                .id(draft.nextId++)
                .kind(start.kind())
                .x(draft.terrain.centreOf(start.column()))
                .y(draft.terrain.centreOf(start.row()))
                .facing(start.facing())
                .hp(kind.hp())
                .reloadTicks(kind.reloadTicks())
                .build();
        EnemyState enemy = new EnemyState(tank, draft.config);
        draft.add(enemy);
        draft.emit(new TankEvent.EnemySpawned(enemy.id, enemy.kindName, enemy.x, enemy.y, enemy.facing, enemy.hp));
    }

    static void act(Draft draft, EnemyState enemy) {
        TankInput input = draft.rulebook.mods().think(draft, enemy);
        if (input == null) {
            roam(draft, enemy);
        } else {
            Movement.steer(draft, enemy, input.direction());
        }
        boolean fires = enemy.reloadTicks == 0 && (input == null || input.fire()) && draft.canAct(enemy);
        if (fires && Combat.fire(draft, enemy, enemy.kind.shellSpeed())) {
            enemy.reloadTicks = enemy.kind.reloadTicks();
        }
    }

    private static void roam(Draft draft, EnemyState enemy) {
        if (!Movement.drive(draft, enemy) || draft.oneIn(draft.config.enemyTurnOneIn())) {
            // The faces go to the other three directions, clockwise from up.
            int other = draft.step.die(3) - 1;
            enemy.facing = Grid.DIRECTIONS.get(other < Grid.DIRECTIONS.indexOf(enemy.facing) ? other : other + 1);
        }
    }
}
