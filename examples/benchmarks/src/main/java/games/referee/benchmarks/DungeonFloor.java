package games.referee.benchmarks;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;

/**
 * The dungeon's rules for rats and snakes, in place, with no events and no allocation. Like the library it remembers
 * what has been seen, and numbers enemies as they are first sighted. It takes one walled level of up to 54 columns, so
 * that a row of memory is one word.
 */
final class DungeonFloor {
    static final int SIGHT = 5;
    static final int ROW = 64;
    static final int DEAD = 0;

    /** The steps for up, down, left, right and wait: the order of the legal actions. */
    private static final int[] BY_CHOICE = {-ROW, ROW, -1, 1, 0};

    private static final int[] BY_FACE = {0, -ROW, 1, ROW, -1};
    private static final int[] HALF_WIDTHS = {0, 3, 4, 4, 4, 5, 4, 4, 4, 3, 0};
    private static final byte WALL = -1;

    final FloorDice dice = new FloorDice(0);
    final int[] cells;
    final int[] hps;
    final int[] seenAs;
    final long[] seen;
    int player;
    int hp;

    /** Each cell holds 0, {@link #WALL}, or an enemy's index plus 1. A margin of {@link #SIGHT} saves all clipping. */
    private final byte[] grid;

    private final byte[] firstGrid;
    private final int[] firstCells;
    private final boolean[] isRat;
    private final int start;
    private int enemiesLeft;
    private int sightings;

    DungeonFloor(Seq<String> rows) {
        String margin = " ".repeat(ROW * SIGHT + SIGHT);
        String map =
                margin + rows.map(row -> row + " ".repeat(ROW - row.length())).mkString() + margin;
        firstCells = List.range(0, map.length())
                .filter(cell -> "rs".indexOf(map.charAt(cell)) >= 0)
                .toJavaStream()
                .mapToInt(cell -> cell)
                .toArray();
        start = map.indexOf('@');
        firstGrid = new byte[map.length()];
        isRat = new boolean[firstCells.length];
        for (int cell = 0; cell < map.length(); cell++) {
            firstGrid[cell] = map.charAt(cell) == '#' ? WALL : 0;
        }
        for (int enemy = 0; enemy < firstCells.length; enemy++) {
            firstGrid[firstCells[enemy]] = (byte) (enemy + 1);
            isRat[enemy] = map.charAt(firstCells[enemy]) == 'r';
        }
        grid = new byte[map.length()];
        cells = new int[firstCells.length];
        hps = new int[cells.length];
        seenAs = new int[cells.length];
        seen = new long[rows.size() + 2 * SIGHT];
    }

    void start(long seed) {
        dice.reseed(seed);
        System.arraycopy(firstGrid, 0, grid, 0, grid.length);
        System.arraycopy(firstCells, 0, cells, 0, cells.length);
        for (int enemy = 0; enemy < cells.length; enemy++) {
            hps[enemy] = isRat[enemy] ? 10 : 25;
        }
        Arrays.fill(seenAs, 0);
        Arrays.fill(seen, 0);
        hp = 100;
        enemiesLeft = cells.length;
        sightings = 0;
        walkTo(start);
        noticeNewcomers();
    }

    void turn(int choice) {
        int target = player + BY_CHOICE[choice];
        if (grid[target] > 0) {
            int enemy = grid[target] - 1;
            if (survivesPlayer(enemy)) {
                playerSurvives(enemy);
            }
        } else if (grid[target] == 0 && target != player) {
            walkTo(target);
        }
        for (int enemy = 0; enemy < cells.length && hp > 0 && enemiesLeft > 0; enemy++) {
            if (cells[enemy] != DEAD) {
                act(enemy);
            }
        }
        if (sightings < cells.length) {
            noticeNewcomers();
        }
    }

    private void act(int enemy) {
        int cell = cells[enemy];
        int target;
        if (isRat[enemy]) {
            target = cell + BY_FACE[dice.die(4)];
        } else {
            int dx = (cell & (ROW - 1)) - (player & (ROW - 1));
            int dy = (cell >> 6) - (player >> 6);
            if (dx * dx + dy * dy > 4) {
                return;
            }
            target = cell + (dx * dx >= dy * dy ? Integer.signum(dx) : ROW * Integer.signum(dy));
        }
        if (target == player) {
            if (playerSurvives(enemy)) {
                survivesPlayer(enemy);
            }
        } else if (grid[target] == 0) {
            grid[cell] = 0;
            grid[target] = (byte) (enemy + 1);
            cells[enemy] = target;
        }
    }

    private boolean survivesPlayer(int enemy) {
        int attack = dice.die(6) + dice.die(6) + 2;
        int defence = isRat[enemy] ? dice.die(6) + 1 : dice.die(8) + 5;
        hps[enemy] -= Math.max(0, attack - defence);
        if (hps[enemy] > 0) {
            return true;
        }
        grid[cells[enemy]] = 0;
        cells[enemy] = DEAD;
        enemiesLeft--;
        return false;
    }

    private boolean playerSurvives(int enemy) {
        int attack = isRat[enemy] ? dice.die(6) + 3 : dice.die(4) + dice.die(4) + dice.die(4) + 2;
        int defence = dice.die(6) + dice.die(6);
        hp = Math.max(0, hp - Math.max(0, attack - defence));
        return hp > 0;
    }

    private void walkTo(int cell) {
        player = cell;
        int top = (cell >> 6) - SIGHT;
        for (int i = 0; i < HALF_WIDTHS.length; i++) {
            int reach = HALF_WIDTHS[i];
            seen[top + i] |= ((2L << (2 * reach)) - 1) << ((cell & (ROW - 1)) - reach);
        }
    }

    /** Numbers the enemies that are in sight for the first time, in reading order. */
    private void noticeNewcomers() {
        while (true) {
            int first = -1;
            for (int enemy = 0; enemy < cells.length; enemy++) {
                if (seenAs[enemy] == 0 && inSight(cells[enemy]) && (first == -1 || cells[enemy] < cells[first])) {
                    first = enemy;
                }
            }
            if (first == -1) {
                return;
            }
            seenAs[first] = ++sightings;
        }
    }

    private boolean inSight(int cell) {
        int dx = (cell & (ROW - 1)) - (player & (ROW - 1));
        int dy = (cell >> 6) - (player >> 6);
        return dx * dx + dy * dy <= SIGHT * SIGHT;
    }
}
