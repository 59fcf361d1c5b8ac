package games.referee.tank;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;

/** How levels begin and end, and the game with them. */
final class Levels {
    private Levels() {}

    static Battle newGame(TankConfig config, Step<TankEvent> step) {
        step.emit(new TankEvent.GameStarted(config.mode(), config.players()));
        TankLevel level = config.generatesField()
                ? LevelGenerator.generate(config, step)
                : config.levels().head();
        Battle battle = new Battle(terrainOf(level, config), config, step);
        populate(battle, level);
        return battle;
    }

    private static Terrain terrainOf(TankLevel level, TankConfig config) {
        Grid grid = new Grid(level.grid());
        return Terrain.of(
                level.background(),
                grid,
                config.cellSize(),
                Vector.empty(),
                grid.cellsOf(Grid.SPAWN).get(0));
    }

    private static void populate(Battle battle, TankLevel level) {
        TankConfig config = battle.config;
        battle.emit(new TankEvent.LevelStarted(battle.level, level.name(), level.background()));
        List<Position> spawns = Placement.spawns(battle.terrain.grid(), level.enemies(), config.players());
        for (Player player : battle.players) {
            player.spawn = spawns.get(player.id - 1);
            if (player.lives > 0) {
                Players.spawn(battle, player);
            } else {
                // The old wreck's place may lie outside the new field.
                player.x = battle.terrain.centreOf(player.spawn.x());
                player.y = battle.terrain.centreOf(player.spawn.y());
            }
        }
        if (config.mode() == TankMode.SURVIVAL) {
            Waves.beginFirst(battle);
            return;
        }
        Seq<EnemyStart> enemies = level.enemies();
        if (enemies.isEmpty()) {
            List<Position> room = Placement.room(battle.terrain.grid(), spawns);
            int count = Placement.enemyCount(config.generator(), room.size(), battle.step);
            enemies = Placement.randomEnemies(config, count, room, battle.step);
        }
        enemies.forEach(enemy -> Enemies.spawn(battle, enemy));
    }

    static void checkEnd(Battle battle) {
        if (!anyLifeLeft(battle)) {
            battle.end(Status.LOST, new TankEvent.GameLost(battle.score));
        } else if (battle.enemies.length == 0 && battle.enemiesWaiting == 0) {
            if (battle.config.mode() == TankMode.SURVIVAL && battle.level != battle.config.lastLevel()) {
                Waves.beginNext(battle);
            } else {
                clearLevel(battle);
            }
        }
        if (!battle.status.isOver() && Math.max(battle.tick, battle.nextId) >= Limits.COUNTER) {
            battle.end(Status.DRAWN, new TankEvent.GameDrawn(battle.score));
        }
    }

    private static boolean anyLifeLeft(Battle battle) {
        for (Player player : battle.players) {
            if (player.lives > 0) {
                return true;
            }
        }
        return false;
    }

    private static void clearLevel(Battle battle) {
        battle.emit(new TankEvent.LevelCleared(battle.level));
        if (battle.level == battle.config.lastLevel()) {
            battle.end(Status.WON, new TankEvent.GameWon(battle.score));
            return;
        }
        TankLevel next = battle.config.levels().get(battle.level);
        battle.level++;
        battle.terrain = terrainOf(next, battle.config);
        battle.tanks = new Neighbours(next.enemies().size(), battle.config.cellSize());
        battle.shells.clear();
        battle.drops = Vector.empty();
        battle.freezeTicks = 0;
        populate(battle, next);
    }
}
