package games.referee.tank.play;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankLevel;
import games.referee.tank.TankMode;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.Grid;
import games.referee.tank.levels.LevelGenerator;
import games.referee.tank.levels.Placement;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;

/** How levels begin and end, and the game with them. */
public final class Progress {
    private Progress() {}

    public static World newGame(Rulebook rulebook, Step<TankEvent> step) {
        TankConfig config = rulebook.config();
        step.emit(new TankEvent.GameStarted(config.mode(), config.players()));
        TankLevel level = ConfigCheck.generatesField(config)
                ? LevelGenerator.generate(config, step)
                : config.levels().head();
        List<PlayerState> players = Vector.rangeClosed(1, config.players())
                .map(id -> new PlayerState(id, config.player()))
                .toJavaList();
        Draft draft = new Draft(World.empty(terrainOf(level, rulebook), players), rulebook, step);
        populate(draft, level);
        return draft.freeze();
    }

    private static Terrain terrainOf(TankLevel level, Rulebook rulebook) {
        Grid grid = new Grid(level.grid());
        return Terrain.of(
                level.background(),
                grid,
                rulebook,
                Vector.empty(),
                grid.cellsOf(Grid.SPAWN).get(0));
    }

    private static void populate(Draft draft, TankLevel level) {
        TankConfig config = draft.config;
        draft.tanks =
                new Neighbours(Math.max(level.enemies().size(), config.waves().maxAtOnce()), config.cellSize());
        draft.emit(new TankEvent.LevelStarted(draft.level, level.name(), level.background()));
        List<Position> spawns = Placement.spawns(draft.terrain.grid(), level.enemies(), config);
        for (PlayerState player : draft.players) {
            player.spawn = spawns.get(player.id - 1);
            if (player.lives > 0) {
                PlayerTurn.spawn(draft, player);
            } else {
                // The old wreck's place may lie outside the new field.
                player.x = draft.terrain.centreOf(player.spawn.x());
                player.y = draft.terrain.centreOf(player.spawn.y());
            }
        }
        if (config.mode() == TankMode.SURVIVAL) {
            Waves.beginFirst(draft);
            return;
        }
        Seq<EnemyStart> enemies = level.enemies();
        if (enemies.isEmpty() && !config.versus()) {
            List<Position> room = Placement.room(draft.terrain.grid(), spawns);
            int count = Placement.enemyCount(config.generator(), room.size(), draft.step);
            enemies = Placement.randomEnemies(config, count, room, draft.step);
        }
        enemies.forEach(enemy -> EnemyTurn.spawn(draft, enemy));
    }

    /** Clears away the wrecks, and ends the wave, the level or the game if its time has come. */
    static void settle(Draft draft) {
        if (draft.hasWrecks) {
            draft.enemies.removeIf(enemy -> !enemy.isAlive());
        }
        if (!draft.status.isOver()) {
            checkDefeat(draft);
        }
        if (!draft.status.isOver() && draft.enemies.isEmpty() && draft.enemiesWaiting == 0) {
            if (draft.config.mode() == TankMode.SURVIVAL && draft.level != draft.rulebook.lastLevel()) {
                Waves.beginNext(draft);
            } else if (!draft.config.versus()) {
                clearLevel(draft);
            }
        }
        if (!draft.status.isOver() && Math.max(draft.tick, draft.nextId) >= Limits.COUNTER) {
            draft.end(Status.DRAWN, new TankEvent.GameDrawn(draft.score));
        }
    }

    public static void abandon(Draft draft) {
        draft.end(Status.ABANDONED, new TankEvent.GameAbandoned(draft.score));
    }

    private static void checkDefeat(Draft draft) {
        PlayerState first = draft.players.get(0);
        PlayerState last = draft.players.get(draft.players.size() - 1);
        boolean firstIsOut = first.lives == 0 || first.lostBase;
        boolean lastIsOut = last.lives == 0 || last.lostBase;
        draft.endedEarly = first.lostBase || last.lostBase;
        if (firstIsOut && lastIsOut && draft.config.versus()) {
            draft.end(Status.DRAWN, new TankEvent.GameDrawn(draft.score));
        } else if (draft.config.versus() ? firstIsOut || lastIsOut : firstIsOut && lastIsOut) {
            decide(draft, !firstIsOut);
        }
    }

    static void endEarly(Draft draft, boolean firstPlayerWins) {
        draft.endedEarly = true;
        decide(draft, firstPlayerWins);
    }

    private static void decide(Draft draft, boolean firstPlayerWins) {
        if (draft.config.versus()) {
            int side = firstPlayerWins ? 0 : 1;
            draft.end(Status.wonBy(side), new TankEvent.PlayerWon(side + 1));
        } else if (firstPlayerWins) {
            draft.end(Status.WON, new TankEvent.GameWon(draft.score));
        } else {
            draft.end(Status.LOST, new TankEvent.GameLost(draft.score));
        }
    }

    private static void clearLevel(Draft draft) {
        draft.emit(new TankEvent.LevelCleared(draft.level));
        if (draft.level == draft.rulebook.lastLevel()) {
            decide(draft, true);
            return;
        }
        TankLevel next = draft.config.levels().get(draft.level);
        draft.level++;
        draft.terrain = terrainOf(next, draft.rulebook);
        draft.shells.clear();
        draft.powerUps = Vector.empty();
        draft.freezeTicks = 0;
        populate(draft, next);
    }
}
