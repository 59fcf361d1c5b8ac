package games.referee.tank.play;

import games.referee.core.grid.Direction;
import games.referee.tank.PlayerConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankInput;

/** The players' part of a tick: timers, spawning, and obeying input. */
final class PlayerTurn {
    private PlayerTurn() {}

    static void runTimers(Draft draft, PlayerState player) {
        player.reloadTicks = Math.max(0, player.reloadTicks - 1);
        player.respawnTicks = Math.max(0, player.respawnTicks - 1);
        player.shielded = player.shieldTicks > 0;
        if (player.shielded && --player.shieldTicks == 0) {
            draft.emit(new TankEvent.ShieldEnded(player.id));
        }
        if (!player.isAlive() && player.lives > 0 && player.respawnTicks == 0 && draft.isFreeOfTanks(player.spawn)) {
            spawn(draft, player);
        }
    }

    static void spawn(Draft draft, PlayerState player) {
        player.x = draft.terrain.centreOf(player.spawn.x());
        player.y = draft.terrain.centreOf(player.spawn.y());
        player.facing = Direction.UP;
        player.hp = draft.config.player().hp();
        player.reloadTicks = 0;
        player.respawnTicks = 0;
        player.slideTicks = 0;
        player.star = false;
        player.shieldTicks = draft.config.player().shieldTicks();
        player.shielded = player.shieldTicks > 0;
        draft.tanks.add(player);
        draft.emit(new TankEvent.PlayerSpawned(player.id, player.x, player.y, player.lives));
    }

    static void act(Draft draft, PlayerState player, TankInput input) {
        if (!draft.canAct(player)) {
            return;
        }
        Movement.steer(draft, player, input.direction());
        PlayerConfig tank = draft.config.player();
        if (input.fire()
                && player.reloadTicks == 0
                && draft.canAct(player)
                && Combat.fire(draft, player, tank.shellSpeed())) {
            int percent = player.star ? draft.config.powerUps().starReloadPercent() : 100;
            player.reloadTicks = (tank.reloadTicks() * percent + 99) / 100;
        }
    }
}
