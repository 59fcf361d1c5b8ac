package games.referee.dungeon.levels;

import games.referee.core.Require;
import games.referee.core.level.Findings;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.dungeon.DungeonLevel;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Predicate;

/** One pass over a level's lines, from a file or from code: its rows in the game's own glyphs, and what is wrong. */
public final class LevelParser {
    private static final String ADVICE_IN_CODE = "Use one of the game's, or add a kind that has it to the config.";

    public final Findings findings;

    private final boolean isFile;
    private final Glyphs glyphs;
    private final Seq<LevelText.Line> lines;
    private final ArrayList<String> rows = new ArrayList<>();
    private int width;
    private int enemies;
    private boolean hasPlayer;
    private boolean hasUp;
    private boolean hasDown;

    private LevelParser(LevelText text, Glyphs glyphs, boolean isFile) {
        this.isFile = isFile;
        this.glyphs = glyphs;
        this.findings = new Findings(text);
        Option<LevelProblem> notAGrid = isFile ? text.notAGrid() : Option.none();
        this.lines = notAGrid.isDefined() ? Vector.empty() : isFile ? mapOf(text) : text.lines();
        if (lines.isEmpty()) {
            LevelProblem why = notAGrid.getOrElse(text.problem(1, 1, "The level is empty: it has no map."));
            findings.problem(why.line(), why.column(), why.message());
        }
        for (LevelText.Line line : lines) {
            if (rows.size() == DungeonLevel.MAX_SIDE) {
                findings.problem(line.number(), 1, "The level is too tall: the limit is 2,000 rows.");
                break;
            }
            rows.add(scan(line));
        }
    }

    public static LevelParser ofFile(LevelText text, Glyphs glyphs) {
        return new LevelParser(text, glyphs, true);
    }

    public static LevelParser ofRows(Seq<String> rows, Glyphs glyphs) {
        Require.that(!rows.contains(null), "rows[" + rows.indexOf(null) + "]", "must not be null");
        return new LevelParser(LevelText.of("", rows.mkString("\n")), glyphs, false);
    }

    /** A file's lines below its titles. The line with its only player is map, whatever else it has. */
    private Seq<LevelText.Line> mapOf(LevelText text) {
        boolean spaceIsCell = glyphs.legend.meanings().containsKey((int) ' ');
        Seq<LevelText.Line> all = spaceIsCell ? text.grid() : text.lines();
        Predicate<LevelText.Line> hasWords = line -> line.readsAsTitle(
                c -> c != ' ' && glyphs.meaningOf(c) == Glyphs.WALL, c -> glyphs.meaningOf(c) != Glyphs.UNKNOWN);
        boolean hasPlayerBelow =
                all.dropWhile(hasWords.or(line -> line.text().trim().isEmpty())).exists(this::hasPlayer);
        Seq<LevelText.Line> map =
                LevelText.skipTitles(all, hasWords.and(line -> hasPlayerBelow || !hasPlayer(line)), findings);
        // Editors trim the ends of lines, so a short row lacks spaces, which here need not be floor.
        int padded = spaceIsCell
                ? Math.min(
                        DungeonLevel.MAX_SIDE, map.map(LevelParser::width).max().getOrElse(0))
                : 0;
        return map.map(line ->
                new LevelText.Line(line.number(), line.text() + " ".repeat(Math.max(0, padded - width(line)))));
    }

    private static int width(LevelText.Line line) {
        return line.text().codePointCount(0, line.text().length());
    }

    private boolean hasPlayer(LevelText.Line line) {
        return Iterator.range(0, line.text().length())
                .exists(i -> glyphs.meaningOf(line.text().codePointAt(i)) == Glyphs.PLAYER);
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
                if (isFile) {
                    findings.unknownGlyph(line, column, codePoint, glyphs.legend, glyphs.names.keySet());
                } else {
                    findings.unknownGlyph(line, column, codePoint, ADVICE_IN_CODE);
                }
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
    public void checkAsFloor(boolean isFirst, boolean mayLackStairs) {
        if (lines.isEmpty()) {
            return;
        }
        if (isFirst && !hasPlayer) {
            problem("The first floor has no player: put an '@' where the game starts.");
        } else if (!hasPlayer && !hasUp) {
            problem("This floor has no way in: give it stairs up, '<', or a place to arrive, '@'.");
        }
        if (!mayLackStairs && !hasDown) {
            problem("This floor has no stairs down, '>', so the floors below it cannot be reached."
                    + " Give it some, or set stairsOptional=true to go down once its goal is met.");
        }
    }

    /** Adds a problem of the level as a whole. */
    public void problem(String message) {
        findings.problem(lines.headOption().map(LevelText.Line::number).getOrElse(1), 1, message);
    }

    void warn(int cell, String message) {
        findings.warning(lines.get(Cell.y(cell)).number(), Cell.x(cell) + 1, message);
    }

    /** For rows written in code or in a config, where there is no file to point into. */
    public LevelParser requireSound() {
        Seq<LevelProblem> problems = findings.problems();
        Require.that(problems.isEmpty(), "rows", problems.mkString(" "));
        return this;
    }

    /** The one spelling of the map. Where floor lies along the top, bottom or right edge, a dot keeps its extent. */
    public Seq<String> rows() {
        Vector<String> tidy = Vector.ofAll(rows);
        if (tidy.forAll(row -> row.length() < width)) {
            tidy = tidy.update(0, row -> row + " ".repeat(width - row.length() - 1) + Glyphs.FLOOR);
        }
        return tidy.update(0, LevelParser::marked).update(tidy.size() - 1, LevelParser::marked);
    }

    private static String marked(String row) {
        return row.isEmpty() ? String.valueOf(Glyphs.FLOOR) : row;
    }

    public int cells() {
        return width * rows.size();
    }

    public int enemies() {
        return enemies;
    }
}
