package games.referee.tank.text;

import games.referee.core.Text;
import games.referee.core.grid.Direction;
import games.referee.tank.PlayerTank;
import games.referee.tank.PowerUpKind;
import games.referee.tank.TankConfig;
import games.referee.tank.TankMode;
import games.referee.tank.TankView;
import games.referee.tank.levels.Grid;
import io.vavr.collection.Vector;
import java.util.List;

/** A view as plain text: the field at two characters a cell, under the status. */
public final class Board {
    private static final String KEY =
            "1^ player  Ev enemy  * shell  +s power-up  OO block  oo worn  XX solid  ~~ water";

    private Board() {}

    public static String draw(TankView view, TankConfig config) {
        List<StringBuilder> rows = view.grid().map(Board::terrain).toJavaList();
        int cell = config.cellSize();
        view.wornBlocks().forEach(block -> put(rows, block.column(), block.row(), "oo"));
        view.powerUps().forEach(item -> put(rows, item.x() / cell, item.y() / cell, "+" + letterOf(item.kind())));
        view.shells().forEach(shell -> put(rows, shell.x() / cell, shell.y() / cell, "* "));
        view.enemies().forEach(tank -> put(rows, tank.x() / cell, tank.y() / cell, "E" + arrow(tank.facing())));
        view.players()
                .filter(PlayerTank::isAlive)
                .forEach(tank -> put(rows, tank.x() / cell, tank.y() / cell, tank.id() + arrow(tank.facing())));
        String edge = "+" + "-".repeat(rows.get(0).length()) + "+";
        return Vector.of(status(view))
                .appendAll(view.players().map(Board::describe))
                .append(edge)
                .appendAll(Vector.ofAll(rows).map(row -> "|" + row + "|"))
                .append(edge)
                .append(KEY)
                .mkString("\n");
    }

    /** Everything that moves or can be picked up, one to a line. */
    public static String list(TankView view) {
        return view.players()
                .map(Board::describe)
                .appendAll(view.enemies()
                        .map(tank -> "Enemy " + tank.id() + ": " + tank.kind()
                                + place(tank.x(), tank.y(), tank.facing()) + ", " + tank.hp() + " HP"))
                .appendAll(view.shells()
                        .map(shell -> "Shell " + shell.id() + ": " + (shell.isFromPlayer() ? "player " : "enemy ")
                                + shell.owner() + "'s" + place(shell.x(), shell.y(), shell.facing())))
                .appendAll(view.powerUps()
                        .map(item -> "Power-up " + item.id() + ": " + Text.nameOf(item.kind()) + " at " + item.x() + ","
                                + item.y() + " for " + item.ticksLeft() + " ticks"))
                .mkString("\n");
    }

    private static StringBuilder terrain(String row) {
        StringBuilder drawn = new StringBuilder();
        for (int i = 0; i < row.length(); i++) {
            drawn.append(
                    switch (row.charAt(i)) {
                        case Grid.DESTRUCTIBLE -> "OO";
                        case Grid.INDESTRUCTIBLE -> "XX";
                        case Grid.WATER -> "~~";
                        default -> row.charAt(i) + " ";
                    });
        }
        return drawn;
    }

    private static void put(List<StringBuilder> rows, int column, int row, String mark) {
        rows.get(row).replace(2 * column, 2 * column + 2, mark);
    }

    private static String status(TankView view) {
        int seconds = view.elapsedSeconds() % 60;
        return (view.mode() == TankMode.SURVIVAL ? "Wave " : "Level ") + view.level()
                + (view.levelName().isEmpty() ? "" : ": " + view.levelName())
                + "   Time " + view.elapsedSeconds() / 60 + (seconds < 10 ? ":0" : ":") + seconds
                + " (tick " + view.tick() + ")   Score " + view.score()
                + "   Enemies " + view.enemiesLeft()
                + (view.freezeTicks() > 0 ? ", frozen for " + view.freezeTicks() : "")
                + (view.paused() ? "   PAUSED" : "");
    }

    private static String describe(PlayerTank player) {
        String start = "Player " + player.id() + ": " + lives(player.lives());
        if (player.isAlive()) {
            return start + "," + place(player.x(), player.y(), player.facing())
                    + (player.reloadTicks() > 0 ? ", reloads in " + player.reloadTicks() : ", loaded")
                    + (player.shieldTicks() > 0 ? ", shield for " + player.shieldTicks() : "")
                    + (player.star() ? ", star" : "");
        }
        if (player.lives() == 0) {
            return start;
        }
        return start
                + (player.respawnTicks() > 0 ? ", returns in " + player.respawnTicks() : ", waits for the spawn point");
    }

    private static String place(int x, int y, Direction facing) {
        return " at " + x + "," + y + " facing " + Text.nameOf(facing);
    }

    private static char letterOf(PowerUpKind kind) {
        return kind == PowerUpKind.STAR ? '*' : Text.nameOf(kind).charAt(0);
    }

    private static String arrow(Direction facing) {
        return switch (facing) {
            case UP -> "^";
            case RIGHT -> ">";
            case DOWN -> "v";
            case LEFT -> "<";
        };
    }

    public static String lives(int lives) {
        return lives + (lives == 1 ? " life" : " lives");
    }
}
