package games.referee.tank.levels;

import games.referee.core.InvalidValueException;

/**
 * Something wrong in a level, placed so that both a config path and a line of a file can be made from it.
 *
 * @param index the row or the enemy, from 0
 * @param column the column within a row, from 0
 */
public record Flaw(Place place, int index, int column, String reason) {
    enum Place {
        GRID,
        ROW,
        ENEMY_KIND,
        ENEMY_CELL
    }

    static Flaw ofGrid(String reason) {
        return new Flaw(Place.GRID, 0, 0, reason);
    }

    public InvalidValueException toException() {
        String path = switch (place) {
            case GRID -> "grid";
            case ROW -> "grid[" + index + "]";
            case ENEMY_KIND -> "enemies[" + index + "].kind";
            case ENEMY_CELL -> "enemies[" + index + "]";
        };
        return new InvalidValueException(path, reason);
    }

    static String sentence(String reason) {
        return Character.toUpperCase(reason.charAt(0)) + reason.substring(1) + ".";
    }
}
