package games.referee.tank;

import games.referee.core.grid.Direction;

/** The lives of the players' tanks: spawning, obeying input, and being hit. */
final class Players {
    private Players() {}

    static void runTimers(Battle battle, Player player) {
        player.reloadTicks = Math.max(0, player.reloadTicks - 1);
        player.respawnTicks = Math.max(0, player.respawnTicks - 1);
        player.shielded = player.shieldTicks > 0;
        if (player.shielded && --player.shieldTicks == 0) {
            battle.emit(new TankEvent.ShieldEnded(player.id));
        }
        if (!player.isAlive() && player.lives > 0 && player.respawnTicks == 0 && battle.isFreeOfTanks(player.spawn)) {
            spawn(battle, player);
        }
    }

    static void spawn(Battle battle, Player player) {
        player.x = battle.terrain.centreOf(player.spawn.x());
        player.y = battle.terrain.centreOf(player.spawn.y());
        player.facing = Direction.UP;
        player.hp = battle.config.player().hp();
        player.reloadTicks = 0;
        player.respawnTicks = 0;
        player.star = false;
        player.shieldTicks = battle.config.player().shieldTicks();
        player.shielded = player.shieldTicks > 0;
        battle.tanks.add(player);
        battle.emit(new TankEvent.PlayerSpawned(player.id, player.x, player.y, player.lives));
    }

    static void act(Battle battle, Player player, TankInput input) {
        if (!player.isAlive()) {
            return;
        }
        if (input.direction().isDefined()) {
            player.facing = input.direction().get();
            Driving.drive(battle, player);
        }
        PlayerConfig tank = battle.config.player();
        if (input.fire() && player.reloadTicks == 0 && Shells.fire(battle, player, tank.shellSpeed())) {
            int percent = player.star ? battle.config.powerUps().starReloadPercent() : 100;
            player.reloadTicks = (tank.reloadTicks() * percent + 99) / 100;
        }
    }

    static void hit(Battle battle, Player player, Shot shell) {
        if (player.shielded) {
            battle.emit(new TankEvent.ShellAbsorbed(shell.id, player.id, shell.x, shell.y));
            return;
        }
        player.hp--;
        battle.emit(new TankEvent.PlayerHit(player.id, shell.id, shell.x, shell.y, player.hp));
        if (!player.isAlive()) {
            player.lives--;
            player.star = false;
            player.respawnTicks = player.lives > 0 ? battle.config.player().respawnTicks() : 0;
            battle.emit(new TankEvent.PlayerDestroyed(player.id, player.x, player.y, player.lives));
        }
    }
}
