package games.referee.tank;

import games.referee.core.Text;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.List;

/** The reading of one level file: its lines are sorted into header, titles and rows, and each flaw is given its place. */
final class LevelFile {
    private static final LevelText.Line START = new LevelText.Line(1, "");

    private final TankConfig config;
    private final Findings problems;
    private final Findings warnings;
    private final LevelHeader header;
    private final List<LevelText.Line> rowLines = new ArrayList<>();
    private final Seq<String> rows;
    private final Seq<EnemyStart> enemies;

    LevelFile(LevelText text, Legend legend, TankConfig config) {
        this.config = config;
        problems = new Findings(text);
        warnings = new Findings(text);
        header = new LevelHeader(problems);
        Glyphs glyphs = new Glyphs(legend);
        glyphs.legendProblems().forEach(message -> problems.add(START, 0, message));
        sortLines(text.lines(), glyphs);
        rows = Vector.ofAll(rowLines).take(Limits.CELLS_A_SIDE + 1).map(line -> glyphs.row(line, problems));
        enemies = Vector.ofAll(header.enemies).map(LevelHeader.EnemyLine::enemy);
        check();
    }

    static int skipBlanks(String text, int from) {
        int at = from;
        while (at < text.length() && (text.charAt(at) == ' ' || text.charAt(at) == '\t')) {
            at++;
        }
        return at;
    }

    private void sortLines(Seq<LevelText.Line> lines, Glyphs glyphs) {
        int width = lines.isEmpty() ? 0 : lines.last().text().strip().length();
        for (LevelText.Line line : lines) {
            int indent = skipBlanks(line.text(), 0);
            if (LevelHeader.isHeader(line)) {
                header.read(line);
                if (!rowLines.isEmpty()) {
                    problems.add(line, indent, "This line belongs above the grid.");
                }
            } else if (rowLines.isEmpty() && glyphs.isTitle(line, width)) {
                warnings.add(
                        line,
                        indent,
                        "Skipped the title " + Text.quote(line.text().strip()) + ".");
            } else if (!rowLines.isEmpty() || !line.text().isBlank()) {
                rowLines.add(line);
            }
        }
        while (!rowLines.isEmpty() && rowLines.get(rowLines.size() - 1).text().isBlank()) {
            rowLines.remove(rowLines.size() - 1);
        }
    }

    private void check() {
        // An unknown kind is told once, in the words that list the known ones.
        LevelCheck.of(rows, enemies).forEach(flaw -> {
            if (flaw.place() != Flaw.Place.ENEMY_KIND) {
                report(flaw, problems);
            }
        });
        List<Flaw> flaws =
                problems.isEmpty() ? LevelCheck.against(config, rows, enemies) : LevelCheck.ofKinds(config, enemies);
        flaws.forEach(flaw -> report(flaw, problems));
        if (config.mode() == TankMode.SURVIVAL && !enemies.isEmpty()) {
            report(
                    new Flaw(
                            Flaw.Place.ENEMY_KIND, 0, 0, "survival brings its own enemies, and leaves out the level's"),
                    warnings);
        } else if (problems.isEmpty()) {
            Hideouts.find(config, new Grid(rows), enemies).forEach(flaw -> report(flaw, warnings));
        }
    }

    private void report(Flaw flaw, Findings findings) {
        String message = Findings.sentence(flaw.reason());
        if (flaw.place() == Flaw.Place.ENEMY_KIND || flaw.place() == Flaw.Place.ENEMY_CELL) {
            LevelHeader.EnemyLine enemy = header.enemies.get(flaw.index());
            findings.add(
                    enemy.line(), flaw.place() == Flaw.Place.ENEMY_KIND ? enemy.kindAt() : enemy.cellAt(), message);
        } else {
            LevelText.Line line = rowLines.isEmpty() ? START : rowLines.get(flaw.index());
            findings.add(line, line.text().offsetByCodePoints(skipBlanks(line.text(), 0), flaw.column()), message);
        }
    }

    Seq<LevelProblem> problems() {
        return problems.inReadingOrder();
    }

    Seq<LevelProblem> warnings() {
        return warnings.inReadingOrder();
    }

    /** The level, if there are no problems. */
    TankLevel level() {
        return TankLevel.builder()
                .name(header.name)
                .background(header.background)
                .grid(rows)
                .enemies(enemies)
                .build();
    }
}
