package games.referee.tank.play;

import games.referee.tank.CustomPowerUpKind;
import games.referee.tank.PowerUpConfig;
import games.referee.tank.PowerUpKind;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;

/** How power-ups appear, expire and work. */
final class PickUps {
    private PickUps() {}

    /** The names of the game's kinds and then the config's, which is the order of a die's faces. */
    static Seq<String> kinds(TankConfig config) {
        return PowerUpState.OWN_KINDS
                .keysIterator()
                .toVector()
                .appendAll(config.powerUpKinds().keysIterator());
    }

    static void maybeDrop(Draft draft, EnemyState wreck) {
        if (draft.powerUps.size() < Limits.POWER_UPS
                && draft.oneIn(draft.config.powerUps().dropOneIn())) {
            String kind = draft.step.pick(
                    kinds(draft.config),
                    name -> draft.config
                            .powerUpKinds()
                            .get(name)
                            .map(CustomPowerUpKind::weight)
                            .getOrElse(1));
            drop(draft, kind, wreck.x, wreck.y);
        }
    }

    static void drop(Draft draft, String kind, int x, int y) {
        int id = draft.nextId++;
        int goneAt = draft.tick + draft.config.powerUps().lifetimeTicks();
        PowerUpState drop = new PowerUpState(id, kind, x, y, goneAt);
        draft.powerUps = draft.powerUps.append(drop);
        draft.emit(drop.ownKind()
                .<TankEvent>fold(
                        () -> new TankEvent.CustomPowerUpDropped(id, kind, x, y),
                        own -> new TankEvent.PowerUpDropped(id, own, x, y)));
    }

    static void runTimers(Draft draft) {
        for (PowerUpState drop : draft.powerUps) {
            if (drop.goneAt() == draft.tick) {
                draft.powerUps = draft.powerUps.remove(drop);
                draft.emit(drop.ownKind()
                        .<TankEvent>fold(
                                () -> new TankEvent.CustomPowerUpExpired(drop.id(), drop.kind(), drop.x(), drop.y()),
                                own -> new TankEvent.PowerUpExpired(drop.id(), own, drop.x(), drop.y())));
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
                if (draft.canAct(player) && player.isWithin(reach, drop.x(), drop.y())) {
                    take(draft, player, drop);
                    break;
                }
            }
        }
    }

    private static void take(Draft draft, PlayerState player, PowerUpState drop) {
        draft.powerUps = draft.powerUps.remove(drop);
        int points = draft.award(draft.config.powerUps().points());
        if (drop.ownKind().isDefined()) {
            use(draft, player, drop, drop.ownKind().get(), points);
        } else {
            draft.emit(new TankEvent.CustomPowerUpCollected(
                    drop.id(), drop.kind(), player.id, drop.x(), drop.y(), points));
            draft.rulebook.mods().usePowerUp(draft, player, drop.kind());
        }
    }

    private static void use(Draft draft, PlayerState player, PowerUpState drop, PowerUpKind kind, int points) {
        PowerUpConfig config = draft.config.powerUps();
        switch (kind) {
            case SHIELD -> player.shieldTicks = Math.max(player.shieldTicks, config.shieldTicks());
            case FREEZE -> draft.freezeTicks = config.freezeTicks();
            case LIFE -> player.lives += player.lives < config.maxLives() ? 1 : 0;
            case STAR -> player.star = true;
            case BOMB -> {} // It goes off below, so that its hits are told after the pick-up.
        }
        draft.emit(
                new TankEvent.PowerUpCollected(drop.id(), kind, player.id, drop.x(), drop.y(), points, player.lives));
        if (kind == PowerUpKind.BOMB) {
            for (EnemyState enemy : draft.enemies) {
                if (enemy.isAlive()) {
                    Combat.hitEnemy(draft, enemy, 1, player.id, drop.id(), enemy.x, enemy.y);
                }
            }
        }
    }
}
