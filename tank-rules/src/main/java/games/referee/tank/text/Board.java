package games.referee.tank.text;

import games.referee.core.Text;
import games.referee.core.grid.Direction;
import games.referee.tank.CustomPowerUp;
import games.referee.tank.PlayerTank;
import games.referee.tank.PowerUpKind;
import games.referee.tank.TankConfig;
import games.referee.tank.TankMode;
import games.referee.tank.TankView;
import games.referee.tank.levels.Cells;
import games.referee.tank.levels.Grid;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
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
        view.customPowerUps().forEach(item -> put(rows, item.x() / cell, item.y() / cell, mark(item)));
        view.shells().forEach(shell -> put(rows, shell.x() / cell, shell.y() / cell, "* "));
        view.enemies().forEach(tank -> put(rows, tank.x() / cell, tank.y() / cell, "E" + arrow(tank.facing())));
        view.players()
                .filter(tank -> tank.isAlive() && !view.hiddenPlayers().contains(tank.id()))
                .forEach(tank -> put(rows, tank.x() / cell, tank.y() / cell, tank.id() + arrow(tank.facing())));
        String edge = "+" + "-".repeat(rows.get(0).length()) + "+";
        return Vector.of(status(view, config))
                .appendAll(players(view, config))
                .append(edge)
                .appendAll(Vector.ofAll(rows).map(row -> "|" + row + "|"))
                .append(edge)
                .append(KEY)
                .appendAll(furtherKey(view, config))
                .mkString("\n");
    }

    /** The key to the rarer things, if the field has any. */
    private static Option<String> furtherKey(TankView view, TankConfig config) {
        Seq<String> entries = new Cells(config)
                .glyphs()
                .iterator()
                .filter(kind -> "FIB".indexOf(kind._2()) != -1 || Grid.isCustom(kind._2()))
                .filter(kind -> view.grid().exists(row -> row.indexOf(kind._2()) != -1))
                .map(kind -> mark(kind._2()) + " " + kind._1())
                .toVector()
                .appendAll(view.customPowerUps()
                        .map(item -> mark(item) + " " + item.kind())
                        .distinct());
        return Option.when(!entries.isEmpty(), entries.mkString("  "));
    }

    private static String mark(CustomPowerUp item) {
        return "+" + Character.toUpperCase(item.kind().charAt(0));
    }

    private static Seq<String> players(TankView view, TankConfig config) {
        return view.players()
                .map(player -> describe(player, view.hiddenPlayers().contains(player.id()), config));
    }

    /** Everything in sight that moves or can be picked up, one to a line. */
    public static String list(TankView view, TankConfig config) {
        return players(view, config)
                .appendAll(view.enemies()
                        .map(tank -> "Enemy " + tank.id() + ": " + tank.kind()
                                + place(tank.x(), tank.y(), tank.facing()) + ", " + tank.hp() + " HP"))
                .appendAll(view.shells()
                        .map(shell -> "Shell " + shell.id() + ": " + (shell.isFromPlayer() ? "player " : "enemy ")
                                + shell.owner() + "'s" + place(shell.x(), shell.y(), shell.facing())))
                .appendAll(view.powerUps()
                        .map(item ->
                                powerUp(item.id(), Text.nameOf(item.kind()), item.x(), item.y(), item.ticksLeft())))
                .appendAll(view.customPowerUps()
                        .map(item -> powerUp(item.id(), item.kind(), item.x(), item.y(), item.ticksLeft())))
                .mkString("\n");
    }

    private static String powerUp(int id, String kind, int x, int y, int ticksLeft) {
        return "Power-up " + id + ": " + kind + " at " + x + "," + y + " for " + ticksLeft + " ticks";
    }

    private static StringBuilder terrain(String row) {
        StringBuilder drawn = new StringBuilder();
        for (int i = 0; i < row.length(); i++) {
            drawn.append(mark(row.charAt(i)));
        }
        return drawn;
    }

    private static String mark(char glyph) {
        return switch (glyph) {
            case Grid.EMPTY, Grid.SPAWN -> glyph + " ";
            case Grid.WATER -> "~~";
            case Grid.FOREST -> "&&";
            case Grid.ICE -> "--";
            default -> glyph + "" + glyph;
        };
    }

    private static void put(List<StringBuilder> rows, int column, int row, String mark) {
        rows.get(row).replace(2 * column, 2 * column + 2, mark);
    }

    private static String status(TankView view, TankConfig config) {
        int seconds = view.elapsedSeconds() % 60;
        return (view.mode() == TankMode.SURVIVAL ? "Wave " : "Level ") + view.level()
                + (view.levelName().isEmpty() ? "" : ": " + view.levelName())
                + "   Time " + view.elapsedSeconds() / 60 + (seconds < 10 ? ":0" : ":") + seconds
                + " (tick " + view.tick() + ")"
                + (config.versus() && view.enemiesLeft() == 0
                        ? ""
                        : "   Score " + view.score() + "   Enemies " + view.enemiesLeft())
                + (view.freezeTicks() > 0 ? ", frozen for " + view.freezeTicks() : "")
                + (view.paused() ? "   PAUSED" : "");
    }

    private static String describe(PlayerTank player, boolean isHidden, TankConfig config) {
        String start = "Player " + player.id() + ": " + lives(player.lives());
        if (player.isAlive()) {
            return start
                    + (isHidden ? ", under the trees" : "")
                    + (isHidden && config.versus() ? "" : "," + place(player.x(), player.y(), player.facing()))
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
