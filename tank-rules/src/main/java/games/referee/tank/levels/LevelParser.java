package games.referee.tank.levels;

import games.referee.core.grid.Position;
import games.referee.core.level.Findings;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LevelText.Line;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankConfig;
import games.referee.tank.TankLevel;
import games.referee.tank.TankMode;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The reading of one level file: its lines are sorted into header, titles and rows, and each flaw is given its place. */
public final class LevelParser {
    private final TankConfig config;
    private final Glyphs glyphs;
    private final Option<Position> spawn;
    private final Findings findings;
    private final LevelHeader header;

    /** If so, the spaces round the map are cells too. Otherwise they are an indent. */
    private final boolean spaceIsCell;

    private Seq<Line> rowLines = Vector.empty();
    private Seq<String> rows = Vector.empty();
    private Seq<EnemyStart> enemies = Vector.empty();

    public LevelParser(LevelText text, Legend legend, TankConfig config) {
        this.config = config;
        glyphs = new Glyphs(legend, new Cells(config));
        spawn = legend.spawn();
        findings = new Findings(text);
        header = new LevelHeader(findings);
        spaceIsCell = glyphs.isKnown(' ')
                || (legend.ignoresUnknown()
                        && mapIn(text.lines(), new Findings(text))
                                .exists(line -> line.text().trim().contains(" ")));
        glyphs.legendProblems().forEach(message -> findings.problem(1, 1, message));
        text.notAGrid()
                .peek(problem -> findings.problem(problem.line(), problem.column(), problem.message()))
                .onEmpty(() -> read(spaceIsCell ? text.grid() : text.lines()));
    }

    private void read(Seq<Line> lines) {
        rowLines = mapIn(lines, findings).take(Limits.CELLS_A_SIDE + 1);
        for (Line line : lines.filter(LevelHeader::isHeader)) {
            header.read(line);
            if (!rowLines.isEmpty() && line.number() > rowLines.head().number()) {
                header.problem(line, LevelHeader.skipBlanks(line.text(), 0), "This line belongs above the grid.");
            }
        }
        // An editor may have trimmed the spaces from the ends of some rows.
        int width = spaceIsCell ? rowLines.map(LevelParser::width).max().getOrElse(0) : 0;
        rows = rowLines.map(line -> row(line, Math.min(width, Limits.CELLS_A_SIDE)));
        enemies = Vector.ofAll(header.enemies).map(LevelHeader.EnemyLine::enemy);
        boolean hasSpawn = spawn.isEmpty() || !LevelCheck.ofShape(rows).isEmpty() || addSpawn(spawn.get());
        if (hasSpawn) {
            check();
        }
    }

    /** Marks the legend's spawn point in a grid that has none, and says whether the grid now has one. */
    private boolean addSpawn(Position cell) {
        Grid grid = new Grid(rows);
        String given = "the given spawn point " + cell.x() + "," + cell.y();
        if (!grid.cellsOf(Grid.SPAWN).isEmpty()) {
            Position own = grid.cellsOf(Grid.SPAWN).get(0);
            warn(new Flaw(
                    Flaw.Place.ROW,
                    own.y(),
                    own.x(),
                    "the level has its own spawn point, so " + given + " is not used"));
            return true;
        }
        if (Grid.stopsTanks(grid.at(cell))) {
            String reason = given + " is " + LevelCheck.faultOf(grid, cell);
            refuse(
                    grid.at(cell) == Grid.OUTSIDE
                            ? Flaw.ofGrid(reason)
                            : new Flaw(Flaw.Place.ROW, cell.y(), cell.x(), reason));
            return false;
        }
        rows = grid.with(cell, Grid.SPAWN).rows();
        return true;
    }

    private Seq<Line> mapIn(Seq<Line> lines, Findings titles) {
        int lastHeader = lines.findLast(LevelHeader::isHeader).map(Line::number).getOrElse(0);
        Seq<Line> body = lines.filter(line -> !LevelHeader.isHeader(line)
                && (line.number() > lastHeader || !line.text().trim().isEmpty()));
        int width = body.isEmpty() ? 0 : body.last().text().strip().length();
        return LevelText.skipTitles(body, line -> glyphs.isTitle(line, width), titles);
    }

    private String row(Line line, int width) {
        String text = line.text() + " ".repeat(Math.max(0, width - width(line)));
        int end = text.length();
        while (!spaceIsCell
                && end > 0
                && Character.isWhitespace(text.charAt(end - 1))
                && !glyphs.isKnown(text.charAt(end - 1))) {
            end--;
        }
        return glyphs.row(new Line(line.number(), text), indent(line), end, findings);
    }

    private int indent(Line line) {
        return spaceIsCell ? 0 : LevelHeader.skipBlanks(line.text(), 0);
    }

    private static int width(Line line) {
        return line.text().codePointCount(0, line.text().length());
    }

    private void check() {
        for (Flaw flaw : LevelCheck.of(rows, enemies)) {
            // An unknown kind is told once, below, in the words that list the known ones.
            if (flaw.place() != Flaw.Place.ENEMY_KIND) {
                refuse(flaw);
            }
        }
        (problems().isEmpty() ? LevelCheck.against(config, rows, enemies) : LevelCheck.ofKinds(config, enemies))
                .forEach(this::refuse);
        if (config.mode() == TankMode.SURVIVAL && !enemies.isEmpty()) {
            warn(new Flaw(Flaw.Place.ENEMY_KIND, 0, 0, "survival brings its own enemies, and leaves out the level's"));
        } else if (problems().isEmpty()) {
            Hideouts.find(config, new Grid(rows), enemies).forEach(this::warn);
        }
    }

    private void refuse(Flaw flaw) {
        Position place = placeOf(flaw);
        findings.problem(place.y(), place.x(), Flaw.sentence(flaw.reason()));
    }

    private void warn(Flaw flaw) {
        Position place = placeOf(flaw);
        findings.warning(place.y(), place.x(), Flaw.sentence(flaw.reason()));
    }

    /** The column and line in the file. */
    private Position placeOf(Flaw flaw) {
        if (flaw.place() == Flaw.Place.ENEMY_KIND || flaw.place() == Flaw.Place.ENEMY_CELL) {
            LevelHeader.EnemyLine enemy = header.enemies.get(flaw.index());
            int index = flaw.place() == Flaw.Place.ENEMY_KIND ? enemy.kindAt() : enemy.cellAt();
            return new Position(
                    enemy.line().text().codePointCount(0, index) + 1,
                    enemy.line().number());
        }
        Line line = rowLines.isEmpty() ? new Line(1, "") : rowLines.get(flaw.index());
        return new Position(indent(line) + flaw.column() + 1, line.number());
    }

    public Seq<LevelProblem> problems() {
        return findings.problems();
    }

    public Seq<LevelProblem> warnings() {
        return findings.warnings();
    }

    /** The level, if there are no problems. */
    public TankLevel level() {
        return TankLevel.builder()
                .name(header.name)
                .background(header.background)
                .grid(rows)
                .enemies(enemies)
                .build();
    }
}
