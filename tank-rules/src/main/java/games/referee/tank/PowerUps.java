package games.referee.tank;

import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** How power-ups appear, expire and work. */
final class PowerUps {
    private static final Seq<PowerUpKind> KINDS = Vector.of(PowerUpKind.values());

    private PowerUps() {}

    static void maybeDrop(Battle battle, Enemy wreck) {
        PowerUpConfig config = battle.config.powerUps();
        if (battle.drops.size() < Limits.POWER_UPS && battle.oneIn(config.dropOneIn())) {
            Drop drop = new Drop(
                    battle.nextId++, battle.step.pick(KINDS), wreck.x, wreck.y, battle.tick + config.lifetimeTicks());
            battle.drops = battle.drops.append(drop);
            battle.emit(new TankEvent.PowerUpDropped(drop.id(), drop.kind(), drop.x(), drop.y()));
        }
    }

    static void runTimers(Battle battle) {
        for (Drop drop : battle.drops) {
            if (drop.goneAt() == battle.tick) {
                battle.drops = battle.drops.remove(drop);
                battle.emit(new TankEvent.PowerUpExpired(drop.id(), drop.kind(), drop.x(), drop.y()));
            }
        }
        if (battle.freezeTicks > 0 && --battle.freezeTicks == 0) {
            battle.emit(new TankEvent.FreezeEnded());
        }
    }

    /** What a bomb's victims leave is not among the drops that this looks at, so it waits for the next tick. */
    static void collect(Battle battle) {
        int reach = (battle.config.tankSize() + battle.config.powerUps().size()) / 2;
        for (Drop drop : battle.drops) {
            for (Player player : battle.players) {
                if (player.isAlive() && player.isWithin(reach, drop.x(), drop.y())) {
                    take(battle, player, drop);
                    break;
                }
            }
        }
    }

    private static void take(Battle battle, Player player, Drop drop) {
        PowerUpConfig config = battle.config.powerUps();
        battle.drops = battle.drops.remove(drop);
        switch (drop.kind()) {
            case SHIELD -> player.shieldTicks = Math.max(player.shieldTicks, config.shieldTicks());
            case FREEZE -> battle.freezeTicks = config.freezeTicks();
            case LIFE -> player.lives += player.lives < config.maxLives() ? 1 : 0;
            case STAR -> player.star = true;
            case BOMB -> {} // It goes off below, so that its hits are told after the pick-up.
        }
        int points = battle.award(config.points());
        battle.emit(new TankEvent.PowerUpCollected(
                drop.id(), drop.kind(), player.id, drop.x(), drop.y(), points, player.lives));
        if (drop.kind() == PowerUpKind.BOMB) {
            for (Enemy enemy : battle.enemies) {
                if (enemy.isAlive()) {
                    Enemies.hit(battle, enemy, player.id, drop.id(), enemy.x, enemy.y);
                }
            }
        }
    }
}
