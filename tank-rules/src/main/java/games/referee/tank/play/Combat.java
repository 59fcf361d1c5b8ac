package games.referee.tank.play;

import games.referee.core.grid.Position;
import games.referee.tank.TankEvent;
import games.referee.tank.levels.Grid;

/** Firing, and what a hit does to a player, an enemy or a block. */
final class Combat {
    private Combat() {}

    /** Fires from a tank's centre, unless the sky is full. */
    static boolean fire(Draft draft, Body tank, int speed) {
        if (draft.shells.size() >= draft.config.maxShells()) {
            return false;
        }
        ShellState shell = new ShellState(draft.nextId++, tank.id, tank, speed);
        draft.shells.add(shell);
        draft.emit(new TankEvent.ShellFired(shell.id, tank.id, shell.x, shell.y, shell.facing));
        return true;
    }

    static void hitPlayer(Draft draft, PlayerState player, int hits, int source, int x, int y) {
        if (player.shielded || player.shieldTicks > 0) {
            draft.emit(new TankEvent.ShellAbsorbed(source, player.id, x, y));
            return;
        }
        player.hp -= Math.min(hits, player.hp);
        draft.emit(new TankEvent.PlayerHit(player.id, source, x, y, player.hp));
        if (!player.isAlive()) {
            player.lives--;
            player.star = false;
            player.slideTicks = 0;
            player.respawnTicks = player.lives > 0 ? draft.config.player().respawnTicks() : 0;
            draft.emit(new TankEvent.PlayerDestroyed(player.id, player.x, player.y, player.lives));
        }
    }

    /** Hits at a place, by a player's shell or bomb, or by the host. */
    static void hitEnemy(Draft draft, EnemyState enemy, int hits, int player, int source, int x, int y) {
        enemy.hp -= Math.min(hits, enemy.hp);
        draft.emit(new TankEvent.EnemyHit(enemy.id, enemy.kindName, source, x, y, enemy.hp));
        if (!enemy.isAlive()) {
            draft.hasWrecks = true;
            int points = draft.award(enemy.kind.points());
            draft.emit(new TankEvent.EnemyDestroyed(enemy.id, enemy.kindName, player, enemy.x, enemy.y, points));
            PickUps.maybeDrop(draft, enemy);
        }
    }

    static void hitTerrain(Draft draft, ShellState shell) {
        Terrain terrain = draft.terrain;
        Position cell = terrain.cellStruck(shell, draft.config.shellSize());
        draft.emit(
                switch (terrain.grid().at(cell)) {
                    case Grid.DESTRUCTIBLE -> wear(draft, shell, cell);
                    case Grid.BASE -> destroyBase(draft, shell, cell);
                    case Grid.INDESTRUCTIBLE ->
                        new TankEvent.ShellBlocked(shell.id, shell.x, shell.y, cell.x(), cell.y());
                    default -> new TankEvent.ShellReachedEdge(shell.id, shell.x, shell.y);
                });
    }

    private static TankEvent destroyBase(Draft draft, ShellState shell, Position base) {
        draft.terrain = draft.terrain.with(base, Grid.EMPTY);
        for (PlayerState player : draft.players) {
            player.lostBase |= draft.rulebook.ownsBase(player, base, draft.players);
        }
        return new TankEvent.BaseDestroyed(shell.id, shell.x, shell.y, base.x(), base.y());
    }

    private static TankEvent wear(Draft draft, ShellState shell, Position block) {
        int hitsLeft = draft.terrain.worn().getOrElse(block, draft.config.blockHits()) - 1;
        draft.terrain = draft.terrain.withHitsLeft(block, hitsLeft);
        return hitsLeft > 0
                ? new TankEvent.BlockHit(shell.id, shell.x, shell.y, block.x(), block.y(), hitsLeft)
                : new TankEvent.BlockDestroyed(shell.id, shell.x, shell.y, block.x(), block.y());
    }
}
