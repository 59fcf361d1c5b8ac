package games.referee.tank;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The working copy of a state during one action. The mechanics change it freely, and it is frozen once, at the end. */
final class Battle {
    final TankConfig config;
    final Step<TankEvent> step;
    final Player[] players;
    final List<Shot> shells;
    Enemy[] enemies;
    Seq<Drop> drops = Vector.empty();
    Terrain terrain;
    Status status = Status.ONGOING;
    boolean paused;
    int level = 1;
    int tick;
    int score;
    int nextId = Limits.PLAYERS + 1;
    int freezeTicks;
    int enemiesWaiting;
    int arrivalTicks;

    /** The players and enemies on the field. */
    Neighbours tanks;

    /** A new game, with nobody on the field yet. */
    Battle(Terrain terrain, TankConfig config, Step<TankEvent> step) {
        this.config = config;
        this.step = step;
        this.terrain = terrain;
        players = Vector.rangeClosed(1, config.players())
                .map(id -> new Player(id, config.player()))
                .toJavaArray(Player[]::new);
        enemies = new Enemy[0];
        shells = new ArrayList<>();
        tanks = new Neighbours(config.waves().maxAtOnce(), config.cellSize());
    }

    Battle(TankState state, TankConfig config, Step<TankEvent> step) {
        this.config = config;
        this.step = step;
        drops = state.drops;
        terrain = state.terrain;
        paused = state.paused;
        level = state.level;
        tick = state.tick;
        score = state.score;
        nextId = state.nextId;
        freezeTicks = state.freezeTicks;
        enemiesWaiting = state.enemiesWaiting;
        arrivalTicks = state.arrivalTicks;
        tanks = new Neighbours(state.players.length + state.enemies.length, config.cellSize());
        players = new Player[state.players.length];
        for (int i = 0; i < players.length; i++) {
            players[i] = new Player(state.players[i]);
            if (players[i].isAlive()) {
                tanks.add(players[i]);
            }
        }
        enemies = new Enemy[state.enemies.length];
        for (int i = 0; i < enemies.length; i++) {
            enemies[i] = new Enemy(state.enemies[i]);
            tanks.add(enemies[i]);
        }
        shells = new ArrayList<>(state.shells.size() + 1);
        for (int i = 0; i < state.shells.size(); i++) {
            shells.add(state.shells.get(i).copy());
        }
    }

    void addEnemy(Enemy enemy) {
        enemies = Arrays.copyOf(enemies, enemies.length + 1);
        enemies[enemies.length - 1] = enemy;
        tanks.add(enemy);
    }

    void removeWrecks() {
        int kept = 0;
        for (Enemy enemy : enemies) {
            if (enemy.isAlive()) {
                enemies[kept++] = enemy;
            }
        }
        if (kept != enemies.length) {
            enemies = Arrays.copyOf(enemies, kept);
        }
    }

    void emit(TankEvent event) {
        step.emit(event);
    }

    /** Succeeds with 1 chance in so many. At 0 it never does, and throws no die. */
    boolean oneIn(int odds) {
        return odds > 0 && step.chance(1, odds);
    }

    /** Adds as many of the points as an int has room for, and says how many that was. */
    int award(int points) {
        int gained = Math.min(points, Integer.MAX_VALUE - score);
        score += gained;
        return gained;
    }

    /** Whether a tank could appear in the middle of the cell without overlapping another. */
    boolean isFreeOfTanks(Position cell) {
        return !tanks.anyWithin(config.tankSize(), terrain.centreOf(cell.x()), terrain.centreOf(cell.y()));
    }

    void end(Status ending, TankEvent event) {
        status = ending;
        paused = false;
        emit(event);
    }
}
