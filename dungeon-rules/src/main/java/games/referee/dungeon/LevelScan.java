package games.referee.dungeon;

import games.referee.core.Require;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;

/** One pass over a level's lines, from a file or from code: its rows in the game's own glyphs, and what is wrong. */
final class LevelScan {
    private final LevelText text;
    private final Glyphs glyphs;
    private final Seq<LevelText.Line> lines;
    private final Findings findings;
    private final ArrayList<String> rows = new ArrayList<>();
    private int width;
    private int enemies;
    private boolean hasPlayer;
    private boolean hasUp;
    private boolean hasDown;

    private LevelScan(LevelText text, Seq<LevelText.Line> lines, Glyphs glyphs, boolean isFile) {
        this.text = text;
        this.glyphs = glyphs;
        this.lines = lines;
        this.findings = new Findings(text, isFile);
        if (lines.isEmpty()) {
            findings.problem(1, 1, "The level is empty: it has no map.");
        }
        for (LevelText.Line line : lines) {
            if (rows.size() == DungeonLevel.MAX_SIDE) {
                findings.problem(line.number(), 1, "The level is too tall: the limit is 2,000 rows.");
                break;
            }
            rows.add(scan(line));
        }
    }

    /** Scans the lines that follow a file's heading. */
    static LevelScan ofFile(LevelText text, int headingLines, Glyphs glyphs) {
        return new LevelScan(text, text.lines().drop(headingLines), glyphs, true);
    }

    static LevelScan ofRows(Seq<String> rows, Glyphs glyphs) {
        LevelText text = LevelText.of("", rows.mkString("\n"));
        return new LevelScan(text, text.lines(), glyphs, false);
    }

    private String scan(LevelText.Line line) {
        StringBuilder row = new StringBuilder();
        int at = 0;
        while (at < line.text().length()) {
            int column = row.length() + 1;
            if (column > DungeonLevel.MAX_SIDE) {
                findings.problem(line.number(), column, "The level is too wide: the limit is 2,000 columns.");
                break;
            }
            int codePoint = line.text().codePointAt(at);
            at += Character.charCount(codePoint);
            char meaning = read(codePoint, line.number(), column);
            row.append(meaning == Glyphs.FLOOR ? ' ' : meaning);
        }
        width = Math.max(width, row.length());
        return row.toString().stripTrailing();
    }

    private char read(int codePoint, int line, int column) {
        char meaning = codePoint == '\t' ? Glyphs.UNKNOWN : glyphs.meaningOf(codePoint);
        switch (meaning) {
            case Glyphs.FLOOR, Glyphs.WALL -> {}
            case Glyphs.UNKNOWN -> {
                findings.unknownGlyph(codePoint, line, column, glyphs.ignoresUnknown());
                return Glyphs.FLOOR;
            }
            case Glyphs.PLAYER -> {
                if (hasPlayer) {
                    findings.problem(line, column, "A second player is here: a level has at most one '@'.");
                }
                hasPlayer = true;
            }
            case Glyphs.UP -> hasUp = true;
            case Glyphs.DOWN -> hasDown = true;
            default -> {
                if (glyphs.isEnemy(meaning) && ++enemies == DungeonLevel.MAX_ENEMIES + 1) {
                    findings.problem(line, column, "The level has too many enemies: the limit is 100,000.");
                }
            }
        }
        return meaning;
    }

    /** Adds what is wrong with this level at its place in a dungeon. */
    void checkAsFloor(boolean isFirst, boolean isLast) {
        if (lines.isEmpty()) {
            return;
        }
        if (isFirst && !hasPlayer) {
            problem("The first floor has no player: put an '@' where the game starts.");
        } else if (!hasPlayer && !hasUp) {
            problem("This floor has no way in: give it stairs up, '<', or a place to arrive, '@'.");
        }
        if (!isLast && !hasDown) {
            problem("This floor has no stairs down, '>', so the floors below it cannot be reached.");
        }
    }

    /** Adds a problem of the level as a whole. */
    void problem(String message) {
        findings.problem(lines.headOption().map(LevelText.Line::number).getOrElse(1), 1, message);
    }

    /** A remark at a cell of the map. */
    LevelProblem at(int cell, String message) {
        return text.problem(lines.get(Cell.y(cell)).number(), Cell.x(cell) + 1, message);
    }

    /** For rows written in code or in a config, where there is no file to point into. */
    LevelScan requireSound() {
        Seq<LevelProblem> problems = findings.problems();
        Require.that(problems.isEmpty(), "rows", problems.mkString(" "));
        return this;
    }

    /** The one spelling of the map. Where floor lies along the top, bottom or right edge, a dot keeps its extent. */
    Seq<String> rows() {
        Vector<String> tidy = Vector.ofAll(rows);
        if (tidy.forAll(row -> row.length() < width)) {
            tidy = tidy.update(0, row -> row + " ".repeat(width - row.length() - 1) + Glyphs.FLOOR);
        }
        return tidy.update(0, LevelScan::marked).update(tidy.size() - 1, LevelScan::marked);
    }

    private static String marked(String row) {
        return row.isEmpty() ? String.valueOf(Glyphs.FLOOR) : row;
    }

    Findings findings() {
        return findings;
    }

    int cells() {
        return width * rows.size();
    }

    int enemies() {
        return enemies;
    }
}
