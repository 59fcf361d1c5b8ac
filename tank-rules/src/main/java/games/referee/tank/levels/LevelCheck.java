package games.referee.tank.levels;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.core.grid.Position;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankConfig;
import games.referee.tank.TankLevel;
import games.referee.tank.TankMode;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** What makes a level unplayable, the same for a level built in code and one read from a file. */
public final class LevelCheck {
    private LevelCheck() {}

    public static void requireSound(TankLevel level) {
        ofName(level.name()).forEach(reason -> Require.that(false, "name", reason));
        ConfigCheck.requireNoNulls("grid", level.grid());
        ConfigCheck.requireNoNulls("enemies", level.enemies());
        for (Flaw flaw : of(level.grid(), level.enemies())) {
            throw flaw.toException();
        }
    }

    /** Holds each level that a config plays against the rest of it. */
    public static void requirePlayable(TankConfig config) {
        for (int i = 0; i < config.levels().size() && !ConfigCheck.generatesField(config); i++) {
            TankLevel level = config.levels().get(i);
            for (Flaw flaw : against(config, level.grid(), level.enemies())) {
                throw flaw.toException().within("levels[" + i + "]");
            }
        }
    }

    static Option<String> ofName(String name) {
        if (name.length() > Limits.NAME_LENGTH) {
            return Option.some("a name has at most " + Limits.NAME_LENGTH + " characters");
        }
        boolean isPlain = name.equals(Text.printable(name)) && name.equals(name.strip());
        return Option.when(!isPlain, "a name has no control characters, and no spaces at its ends");
    }

    /** The flaws that no config can mend. */
    static List<Flaw> of(Seq<String> rows, Seq<EnemyStart> enemies) {
        List<Flaw> flaws = ofShape(rows);
        if (flaws.isEmpty()) {
            Grid grid = new Grid(rows);
            checkSpawns(grid, flaws);
            checkEnemies(grid, enemies, flaws);
        }
        return flaws;
    }

    /** What keeps the rows from being a rectangle of glyphs. */
    public static List<Flaw> ofShape(Seq<String> rows) {
        List<Flaw> flaws = new ArrayList<>();
        if (rows.forAll(String::isEmpty)) {
            flaws.add(Flaw.ofGrid("the level has no grid"));
        } else if (rows.size() > Limits.CELLS_A_SIDE) {
            flaws.add(new Flaw(
                    Flaw.Place.ROW, Limits.CELLS_A_SIDE, 0, "a grid has at most " + Limits.CELLS_A_SIDE + " rows"));
        } else {
            int width = usualWidth(rows);
            rows.forEachWithIndex((row, index) -> checkRow(row, index, width, flaws));
        }
        return flaws;
    }

    /** The commonest length, so that one odd row is blamed and not all the others. */
    private static int usualWidth(Seq<String> rows) {
        int width = 0;
        int[] counts = new int[Limits.CELLS_A_SIDE + 1];
        for (String row : rows) {
            if (!row.isEmpty() && row.length() <= Limits.CELLS_A_SIDE && ++counts[row.length()] > counts[width]) {
                width = row.length();
            }
        }
        return width;
    }

    private static void checkRow(String row, int index, int width, List<Flaw> flaws) {
        if (row.length() > Limits.CELLS_A_SIDE) {
            flaws.add(new Flaw(
                    Flaw.Place.ROW, index, Limits.CELLS_A_SIDE, "a row has at most " + Limits.CELLS_A_SIDE + " cells"));
            return;
        }
        if (row.length() != width) {
            String reason = "this row's length is " + row.length() + ", but the grid's width is " + width;
            flaws.add(new Flaw(Flaw.Place.ROW, index, Math.min(width, row.length()), reason));
        }
        for (int column = 0; column < row.length(); column++) {
            if (Grid.GLYPHS.indexOf(row.charAt(column)) == -1 && !Grid.isCustom(row.charAt(column))) {
                String glyph = Text.quote(new String(Character.toChars(row.codePointAt(column))));
                String reason = "the glyph " + glyph + " in column " + column + " is not one of " + Grid.GLYPHS;
                flaws.add(new Flaw(Flaw.Place.ROW, index, column, reason));
                return;
            }
        }
    }

    private static void checkSpawns(Grid grid, List<Flaw> flaws) {
        List<Position> spawns = grid.cellsOf(Grid.SPAWN);
        if (spawns.isEmpty()) {
            flaws.add(Flaw.ofGrid(
                    "the grid has no '%' to show where the player starts, nor a glyph that a legend calls spawn"));
        } else if (spawns.size() > Limits.PLAYERS) {
            Position third = spawns.get(Limits.PLAYERS);
            flaws.add(new Flaw(Flaw.Place.ROW, third.y(), third.x(), "this is a third '%', and a grid has one or two"));
        }
    }

    private static void checkEnemies(Grid grid, Seq<EnemyStart> enemies, List<Flaw> flaws) {
        if (enemies.size() > Limits.ENEMIES) {
            flaws.add(new Flaw(
                    Flaw.Place.ENEMY_CELL, Limits.ENEMIES, 0, "a level has at most " + Limits.ENEMIES + " enemies"));
            return;
        }
        TreeSet<Position> taken = new TreeSet<>();
        enemies.forEachWithIndex((enemy, index) -> {
            if (!ConfigCheck.isKindName(enemy.kind())) {
                flaws.add(new Flaw(Flaw.Place.ENEMY_KIND, index, 0, ConfigCheck.notAKindName(enemy.kind())));
            }
            String fault =
                    taken.add(Placement.cellOf(enemy)) ? faultOf(grid, Placement.cellOf(enemy)) : "on another enemy";
            if (!fault.isEmpty()) {
                String reason = "the enemy at " + enemy.column() + "," + enemy.row() + " is " + fault;
                flaws.add(new Flaw(Flaw.Place.ENEMY_CELL, index, 0, reason));
            }
        });
    }

    static String faultOf(Grid grid, Position cell) {
        return switch (grid.at(cell)) {
            case Grid.OUTSIDE ->
                "off the field, which runs from 0,0 to " + (grid.width() - 1) + "," + (grid.height() - 1);
            case Grid.SPAWN -> "on a player's spawn point";
            case Grid.WATER -> "on water";
            case Grid.BASE -> "on a base";
            case Grid.DESTRUCTIBLE, Grid.INDESTRUCTIBLE -> "on a block";
            default -> "";
        };
    }

    /** What this config finds wrong with a level that {@link #of} has passed. */
    static List<Flaw> against(TankConfig config, Seq<String> rows, Seq<EnemyStart> enemies) {
        List<Flaw> flaws = ofKinds(config, enemies);
        flaws.addAll(ofCells(new Cells(config), rows));
        Grid grid = new Grid(rows);
        List<Position> spawns = Placement.spawns(grid, enemies, config);
        if (spawns.size() < config.players()) {
            flaws.add(Flaw.ofGrid("there is no room for player two: add a second '%' or an empty cell"));
        } else if (enemies.isEmpty() && config.mode() != TankMode.SURVIVAL && !config.versus()) {
            int room = Placement.room(grid, spawns).size();
            if (room < config.generator().minEnemies()) {
                flaws.add(Flaw.ofGrid("there is no room for the tanks: random enemies need "
                        + config.generator().minEnemies() + " empty cells that the player can reach, and the grid has "
                        + room));
            }
        }
        return flaws;
    }

    /** The first letter that is left for mods, and that no kind of cell has. */
    public static List<Flaw> ofCells(Cells cells, Seq<String> rows) {
        for (int index = 0; index < rows.size(); index++) {
            String row = rows.get(index);
            for (int column = 0; column < row.length(); column++) {
                char glyph = row.charAt(column);
                if (Grid.isCustom(glyph) && !cells.has(glyph)) {
                    String reason = "the glyph '" + glyph + "' in column " + column + " is not one of " + Grid.GLYPHS
                            + ", nor that of any of the config's cellKinds";
                    return List.of(new Flaw(Flaw.Place.ROW, index, column, reason));
                }
            }
        }
        return List.of();
    }

    static List<Flaw> ofKinds(TankConfig config, Seq<EnemyStart> enemies) {
        List<Flaw> flaws = new ArrayList<>();
        enemies.forEachWithIndex((enemy, index) -> {
            if (!config.enemyKinds().containsKey(enemy.kind())) {
                flaws.add(new Flaw(Flaw.Place.ENEMY_KIND, index, 0, unknownKind(config, enemy.kind())));
            }
        });
        return flaws;
    }

    public static String unknownKind(TankConfig config, String kind) {
        return "the kind " + Text.quote(kind) + " is not one of "
                + config.enemyKinds().keySet().mkString(", ");
    }
}
