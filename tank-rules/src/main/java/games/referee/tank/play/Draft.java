package games.referee.tank.play;

import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** The working copy of a state during one action. The mechanics change it freely, and it is frozen once, at the end. */
public final class Draft {
    final Rulebook rulebook;
    final TankConfig config;
    final Step<TankEvent> step;
    final List<PlayerState> players;
    final List<EnemyState> enemies;
    final List<ShellState> shells;
    Seq<PowerUpState> powerUps;
    Terrain terrain;
    Status status;
    boolean endedEarly;
    boolean paused;
    boolean hasWrecks;
    int level;
    int tick;
    int score;
    int nextId;
    int freezeTicks;
    int enemiesWaiting;
    int arrivalTicks;

    /** The players and enemies on the field. */
    Neighbours tanks;

    public Draft(World world, Rulebook rulebook, Step<TankEvent> step) {
        this.rulebook = rulebook;
        this.config = rulebook.config();
        this.step = step;
        status = world.status();
        endedEarly = world.endedEarly();
        paused = world.paused();
        level = world.level();
        tick = world.tick();
        score = world.score();
        nextId = world.nextId();
        freezeTicks = world.freezeTicks();
        enemiesWaiting = world.enemiesWaiting();
        arrivalTicks = world.arrivalTicks();
        terrain = world.terrain();
        powerUps = world.powerUps();
        players = new ArrayList<>(world.players().size());
        enemies = new ArrayList<>(world.enemies().size());
        shells = new ArrayList<>(world.shells().size() + 1);
        tanks = new Neighbours(world.players().size() + world.enemies().size(), config.cellSize());
        for (PlayerState original : world.players()) {
            PlayerState player = new PlayerState(original);
            players.add(player);
            if (player.isAlive()) {
                tanks.add(player);
            }
        }
        for (EnemyState original : world.enemies()) {
            add(new EnemyState(original));
        }
        for (ShellState shell : world.shells()) {
            shells.add(shell.copy());
        }
    }

    void add(EnemyState enemy) {
        enemies.add(enemy);
        tanks.add(enemy);
    }

    /** Hands over the bodies, so the draft must not be used again. */
    public World freeze() {
        return peek();
    }

    /** The world as it is at this moment, to be read before the draft changes again. Destroyed enemies are still in it. */
    World peek() {
        return new World(
                status,
                endedEarly,
                paused,
                level,
                tick,
                score,
                nextId,
                freezeTicks,
                enemiesWaiting,
                arrivalTicks,
                terrain,
                players,
                enemies,
                shells,
                powerUps);
    }

    public void pause(boolean isPaused) {
        paused = isPaused;
        emit(paused ? new TankEvent.Paused() : new TankEvent.Resumed());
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

    /** A mod's effect may destroy a tank, or end the game, at any point of a tick. */
    boolean canAct(TankBody tank) {
        return tank.isAlive() && !status.isOver();
    }

    void end(Status ending, TankEvent event) {
        status = ending;
        paused = false;
        emit(event);
    }
}
