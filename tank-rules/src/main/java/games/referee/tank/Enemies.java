package games.referee.tank;

import games.referee.core.grid.Direction;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The lives of the enemies: spawning, roaming, and being hit. */
final class Enemies {
    private static final Seq<Direction> DIRECTIONS = Vector.of(Direction.values());

    private Enemies() {}

    static void spawn(Battle battle, EnemyStart start) {
        EnemyKind kind = battle.config.enemyKinds().get(start.kind()).get();
        EnemyTank tank = EnemyTank.builder()
                .id(battle.nextId++)
                .kind(start.kind())
                .x(battle.terrain.centreOf(start.column()))
                .y(battle.terrain.centreOf(start.row()))
                .facing(start.facing())
                .hp(kind.hp())
                .reloadTicks(kind.reloadTicks())
                .build();
        Enemy enemy = new Enemy(tank, battle.config);
        battle.addEnemy(enemy);
        battle.emit(new TankEvent.EnemySpawned(enemy.id, enemy.kindName, enemy.x, enemy.y, enemy.facing, enemy.hp));
    }

    static void reload(Enemy enemy) {
        enemy.reloadTicks = Math.max(0, enemy.reloadTicks - 1);
    }

    static void act(Battle battle, Enemy enemy) {
        if (!Driving.drive(battle, enemy) || battle.oneIn(battle.config.enemyTurnOneIn())) {
            // The faces go to the other three directions, clockwise from up.
            int other = battle.step.die(3) - 1;
            enemy.facing = DIRECTIONS.get(other < DIRECTIONS.indexOf(enemy.facing) ? other : other + 1);
        }
        if (enemy.reloadTicks == 0 && Shells.fire(battle, enemy, enemy.kind.shellSpeed())) {
            enemy.reloadTicks = enemy.kind.reloadTicks();
        }
    }

    /** One hit at a place, by a player's shell or bomb. */
    static void hit(Battle battle, Enemy enemy, int player, int source, int x, int y) {
        enemy.hp--;
        battle.emit(new TankEvent.EnemyHit(enemy.id, enemy.kindName, source, x, y, enemy.hp));
        if (!enemy.isAlive()) {
            int points = battle.award(enemy.kind.points());
            battle.emit(new TankEvent.EnemyDestroyed(enemy.id, enemy.kindName, player, enemy.x, enemy.y, points));
            PowerUps.maybeDrop(battle, enemy);
        }
    }
}
