package games.referee.tank.snapshots;

import games.referee.core.InvalidValueException;
import games.referee.core.Require;
import games.referee.core.grid.Position;
import games.referee.tank.CustomPowerUp;
import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyTank;
import games.referee.tank.PlayerConfig;
import games.referee.tank.PlayerTank;
import games.referee.tank.PowerUp;
import games.referee.tank.PowerUpConfig;
import games.referee.tank.Shell;
import games.referee.tank.TankConfig;
import games.referee.tank.TankMode;
import games.referee.tank.TankSnapshot;
import games.referee.tank.WaveConfig;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.Flaw;
import games.referee.tank.levels.Grid;
import games.referee.tank.levels.LevelCheck;
import games.referee.tank.play.Body;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.Neighbours;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Rulebook;
import io.vavr.collection.Seq;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;

/** The invariants of one state, checked on its snapshot so that each failure has a path. */
public final class SnapshotCheck {
    /** One tick hands out far fewer ids than this, so a drawn game stays below it. */
    private static final int LAST_ID = Limits.COUNTER + 1_000_000;

    private final TankSnapshot snapshot;
    private final Rulebook rulebook;
    private final TankConfig config;
    private final Grid grid;
    private final Neighbours tanks;
    private final TreeSet<Integer> ids = new TreeSet<>();

    private SnapshotCheck(TankSnapshot snapshot, Rulebook rulebook) {
        this.snapshot = snapshot;
        this.rulebook = rulebook;
        this.config = rulebook.config();
        this.grid = new Grid(snapshot.grid());
        this.tanks = new Neighbours(snapshot.enemies().size(), config.cellSize());
    }

    public static void require(TankSnapshot snapshot, Rulebook rulebook) {
        ConfigCheck.requireNoNulls("grid", snapshot.grid());
        for (Flaw flaw : LevelCheck.ofShape(snapshot.grid())) {
            throw flaw.toException();
        }
        for (Flaw flaw : LevelCheck.ofCells(rulebook.cells(), snapshot.grid())) {
            throw flaw.toException();
        }
        TankConfig config = rulebook.config();
        requireSize("players", snapshot.players(), config.players(), config.players());
        requireSize("enemies", snapshot.enemies(), 0, rulebook.mostEnemies());
        requireSize("shells", snapshot.shells(), 0, config.maxShells());
        requireSize("powerUps", snapshot.powerUps(), 0, Limits.POWER_UPS);
        requireSize(
                "customPowerUps",
                snapshot.customPowerUps(),
                0,
                Limits.POWER_UPS - snapshot.powerUps().size());
        new SnapshotCheck(snapshot, rulebook).checkAll();
    }

    private void checkAll() {
        checkCounters();
        checkWornBlocks();
        each("players", snapshot.players(), PlayerTank::id, this::checkPlayer);
        each("enemies", snapshot.enemies(), EnemyTank::id, this::checkEnemy);
        each("shells", snapshot.shells(), Shell::id, this::checkShell);
        each(
                "powerUps",
                snapshot.powerUps(),
                PowerUp::id,
                item -> checkPowerUp(item.id(), item.x(), item.y(), item.ticksLeft()));
        each("customPowerUps", snapshot.customPowerUps(), CustomPowerUp::id, this::checkCustomPowerUp);
        StatusCheck.require(snapshot, rulebook);
    }

    private void checkCounters() {
        WaveConfig waves = config.waves();
        boolean isSurvival = config.mode() == TankMode.SURVIVAL;
        Require.range("level", snapshot.level(), 1, rulebook.lastLevel());
        Require.range("tick", snapshot.tick(), 0, Limits.COUNTER);
        Require.atLeast("score", snapshot.score(), 0);
        Require.range("nextId", snapshot.nextId(), Limits.PLAYERS + 1, LAST_ID);
        Require.range(
                "freezeTicks", snapshot.freezeTicks(), 0, config.powerUps().freezeTicks());
        Require.range(
                "enemiesWaiting", snapshot.enemiesWaiting(), 0, isSurvival ? rulebook.waveSize(snapshot.level()) : 0);
        int longestWait = isSurvival ? Math.max(waves.arrivalTicks(), waves.breakTicks()) : 0;
        Require.range("arrivalTicks", snapshot.arrivalTicks(), 0, longestWait);
    }

    private void checkWornBlocks() {
        ConfigCheck.requireNoNulls("wornBlocks", snapshot.wornBlocks());
        TreeSet<Position> seen = new TreeSet<>();
        snapshot.wornBlocks().forEachWithIndex((block, index) -> {
            String path = "wornBlocks[" + index + "]";
            Position cell = new Position(block.column(), block.row());
            Require.that(grid.at(cell) == Grid.DESTRUCTIBLE, path, "is not on a destructible block");
            Require.that(seen.add(cell), path, "is listed twice");
            Require.range(path + ".hitsLeft", block.hitsLeft(), 1, config.blockHits() - 1);
        });
    }

    private void checkPlayer(PlayerTank player) {
        PlayerConfig tank = config.player();
        PowerUpConfig powerUps = config.powerUps();
        int alive = player.isAlive() ? 1 : 0;
        Require.range("id", player.id(), 1, config.players());
        Require.range("hp", player.hp(), 0, tank.hp());
        Require.range("lives", player.lives(), alive, Math.max(tank.lives(), powerUps.maxLives()));
        Require.range("reloadTicks", player.reloadTicks(), 0, tank.reloadTicks());
        int longestShield = Math.max(tank.shieldTicks(), powerUps.shieldTicks());
        Require.range("shieldTicks", player.shieldTicks(), 0, alive * longestShield);
        Require.range("slideTicks", player.slideTicks(), 0, alive * config.iceTicks());
        Require.range("respawnTicks", player.respawnTicks(), 0, (1 - alive) * tank.respawnTicks());
        Require.that(player.isAlive() || !player.star(), "star", "must be false for a destroyed tank");
        Require.that(!Grid.stopsTanks(grid.at(player.spawn())), "spawn", "must be an empty cell of the field");
        if (player.isAlive()) {
            checkTank(new PlayerState(player, tank));
        } else {
            checkInField(player.x(), player.y(), config.tankSize());
        }
    }

    private void checkEnemy(EnemyTank enemy) {
        checkId(enemy.id());
        EnemyKind kind = config.enemyKinds()
                .get(enemy.kind())
                .getOrElseThrow(() -> new InvalidValueException("kind", LevelCheck.unknownKind(config, enemy.kind())));
        Require.range("hp", enemy.hp(), 1, kind.hp());
        Require.range("reloadTicks", enemy.reloadTicks(), 0, kind.reloadTicks());
        Require.range("slideTicks", enemy.slideTicks(), 0, config.iceTicks());
        checkTank(new EnemyState(enemy, config));
    }

    private void checkShell(Shell shell) {
        checkId(shell.id());
        Require.range("owner", shell.owner(), 1, shell.isFromPlayer() ? config.players() : snapshot.nextId() - 1);
        Require.range("speed", shell.speed(), 1, Limits.SHELL_SPEED);
        checkInField(shell.x(), shell.y(), config.shellSize());
        Require.that(
                !glyphsUnder(shell.x(), shell.y(), config.shellSize()).exists(Grid::stopsShells),
                "",
                "overlaps a block");
    }

    private void checkCustomPowerUp(CustomPowerUp item) {
        Require.that(
                item.kind() != null && config.powerUpKinds().containsKey(item.kind()),
                "kind",
                "is not one of the config's powerUpKinds");
        checkPowerUp(item.id(), item.x(), item.y(), item.ticksLeft());
    }

    private void checkPowerUp(int id, int x, int y, int ticksLeft) {
        checkId(id);
        Require.range("ticksLeft", ticksLeft, 1, config.powerUps().lifetimeTicks());
        checkInField(x, y, 0);
    }

    private void checkId(int id) {
        Require.range("id", id, Limits.PLAYERS + 1, Integer.MAX_VALUE);
        Require.that(id < snapshot.nextId(), "id", "must be below nextId");
        Require.that(ids.add(id), "id", "is used twice");
    }

    private void checkTank(Body tank) {
        checkInField(tank.x, tank.y, config.tankSize());
        Require.that(
                !glyphsUnder(tank.x, tank.y, config.tankSize()).exists(Grid::stopsTanks),
                "",
                "overlaps a block or water");
        Require.that(!tanks.anyWithin(config.tankSize(), tank.x, tank.y), "", "overlaps another tank");
        tanks.add(tank);
    }

    private void checkInField(int x, int y, int size) {
        Require.range("x", x, size / 2, grid.width() * config.cellSize() - size / 2);
        Require.range("y", y, size / 2, grid.height() * config.cellSize() - size / 2);
    }

    private Seq<Character> glyphsUnder(int x, int y, int size) {
        return grid.under(x, y, size, config.cellSize());
    }

    private static <T> void each(String path, Seq<T> items, Function<T, Integer> idOf, Consumer<T> check) {
        ConfigCheck.requireNoNulls(path, items);
        int index = 0;
        int lastId = 0;
        for (T item : items) {
            try {
                check.accept(item);
                Require.that(idOf.apply(item) > lastId, "id", "must be above the id before it");
            } catch (InvalidValueException e) {
                throw e.within(path + "[" + index + "]");
            }
            lastId = idOf.apply(item);
            index++;
        }
    }

    private static void requireSize(String path, Seq<?> items, int min, int max) {
        String expected = min == max ? "exactly " + max : "at most " + max;
        Require.that(
                items.size() >= min && items.size() <= max,
                path,
                "must have " + expected + ", but has " + items.size());
    }
}
