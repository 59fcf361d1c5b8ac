package games.referee.tank.play;

import games.referee.tank.PowerUpConfig;
import games.referee.tank.PowerUpKind;
import games.referee.tank.TankEvent;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** How power-ups appear, expire and work. */
final class PickUps {
    private static final Seq<PowerUpKind> KINDS = Vector.of(PowerUpKind.values());

    private PickUps() {}

    static void maybeDrop(Draft draft, EnemyState wreck) {
        if (draft.powerUps.size() < Limits.POWER_UPS
                && draft.oneIn(draft.config.powerUps().dropOneIn())) {
            drop(draft, draft.step.pick(KINDS), wreck.x, wreck.y);
        }
    }

    static void drop(Draft draft, PowerUpKind kind, int x, int y) {
        int id = draft.nextId++;
        int goneAt = draft.tick + draft.config.powerUps().lifetimeTicks();
        draft.powerUps = draft.powerUps.append(new PowerUpState(id, kind, x, y, goneAt));
        draft.emit(new TankEvent.PowerUpDropped(id, kind, x, y));
    }

    static void runTimers(Draft draft) {
        for (PowerUpState drop : draft.powerUps) {
            if (drop.goneAt() == draft.tick) {
                draft.powerUps = draft.powerUps.remove(drop);
                draft.emit(new TankEvent.PowerUpExpired(drop.id(), drop.kind(), drop.x(), drop.y()));
            }
        }
        if (draft.freezeTicks > 0 && --draft.freezeTicks == 0) {
            draft.emit(new TankEvent.FreezeEnded());
        }
    }

    /** What a bomb's victims leave is not among the drops that this looks at, so it waits for the next tick. */
    static void collect(Draft draft) {
        int reach = (draft.config.tankSize() + draft.config.powerUps().size()) / 2;
        for (PowerUpState drop : draft.powerUps) {
            for (PlayerState player : draft.players) {
                if (player.isAlive() && player.isWithin(reach, drop.x(), drop.y())) {
                    take(draft, player, drop);
                    break;
                }
            }
        }
    }

    private static void take(Draft draft, PlayerState player, PowerUpState drop) {
        PowerUpConfig config = draft.config.powerUps();
        draft.powerUps = draft.powerUps.remove(drop);
        switch (drop.kind()) {
            case SHIELD -> player.shieldTicks = Math.max(player.shieldTicks, config.shieldTicks());
            case FREEZE -> draft.freezeTicks = config.freezeTicks();
            case LIFE -> player.lives += player.lives < config.maxLives() ? 1 : 0;
            case STAR -> player.star = true;
            case BOMB -> {} // It goes off below, so that its hits are told after the pick-up.
        }
        int points = draft.award(config.points());
        draft.emit(new TankEvent.PowerUpCollected(
                drop.id(), drop.kind(), player.id, drop.x(), drop.y(), points, player.lives));
        if (drop.kind() == PowerUpKind.BOMB) {
            for (EnemyState enemy : draft.enemies) {
                if (enemy.isAlive()) {
                    Combat.hitEnemy(draft, enemy, player.id, drop.id(), enemy.x, enemy.y);
                }
            }
        }
    }
}
