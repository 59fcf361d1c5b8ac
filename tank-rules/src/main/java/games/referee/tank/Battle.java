package games.referee.tank;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The working copy of a state during one action. The mechanics change it freely, and it is frozen once, at the end. */
final class Battle {
    final TankConfig config;
    final Step<TankEvent> step;
    final List<Player> players;
    final List<Enemy> enemies;
    final List<Shot> shells;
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
                .toJavaList();
        enemies = new ArrayList<>();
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
        players = copy(state.players, Player::new);
        enemies = copy(state.enemies, Enemy::new);
        shells = copy(state.shells, shell -> new Shot(shell.id, shell.owner, shell, shell.speed()));
        tanks = new Neighbours(players.size() + enemies.size(), config.cellSize());
        for (Player player : players) {
            if (player.isAlive()) {
                tanks.add(player);
            }
        }
        for (Enemy enemy : enemies) {
            tanks.add(enemy);
        }
    }

    private static <T> List<T> copy(List<T> bodies, UnaryOperator<T> copier) {
        List<T> copies = new ArrayList<>(bodies.size());
        for (int i = 0; i < bodies.size(); i++) {
            copies.add(copier.apply(bodies.get(i)));
        }
        return copies;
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
