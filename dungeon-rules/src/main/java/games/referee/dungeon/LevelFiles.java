package games.referee.dungeon;

import games.referee.core.Text;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** Reads level files: skips their titles, scans their maps, and gathers what there is to say of them. */
final class LevelFiles {
    private LevelFiles() {}

    static Either<Seq<LevelProblem>, LoadedLevels<DungeonConfig>> readDungeon(
            DungeonConfig config, Seq<LevelText> levels, Legend legend) {
        if (levels.isEmpty() || levels.size() > DungeonScan.MAX_FLOORS) {
            String message = "A dungeon has 1 to 100 floors, but " + levels.size() + " were given.";
            return Either.left(List.of(new LevelProblem("", 1, 1, message)));
        }
        Glyphs glyphs = Glyphs.of(config, legend);
        DungeonScan dungeon = new DungeonScan(levels.size());
        Seq<LevelScan> scans = levels.toVector().map(text -> dungeon.add(scan(text, glyphs)));
        Seq<LevelProblem> problems = problems(levels.head(), scans, glyphs);
        if (!problems.isEmpty()) {
            return Either.left(problems);
        }
        DungeonConfig loaded =
                config.toBuilder().levels(scans.map(LevelFiles::level)).build();
        Dungeon built = new Dungeon(loaded);
        Seq<LevelProblem> warnings = Vector.range(0, scans.size())
                .flatMap(floor -> titleWarnings(levels.get(floor), glyphs)
                        .appendAll(scans.get(floor).findings().warnings())
                        .appendAll(DeadEnds.on(built, floor, scans.get(floor))));
        Seq<Object> summaries = Vector.tabulate(scans.size(), floor -> DungeonLevelSummary.of(built.plan(floor)));
        return Either.right(new LoadedLevels<>(loaded, summaries, warnings));
    }

    /** Reads a level that may be any floor of a dungeon. */
    static Either<Seq<LevelProblem>, DungeonLevel> readFloor(LevelText text, Glyphs glyphs) {
        LevelScan scan = scan(text, glyphs);
        scan.checkAsFloor(false, true);
        Seq<LevelProblem> problems = problems(text, List.of(scan), glyphs);
        return problems.isEmpty() ? Either.right(level(scan)) : Either.left(problems);
    }

    private static Seq<LevelProblem> problems(LevelText first, Seq<LevelScan> scans, Glyphs glyphs) {
        return glyphs.legendMistakes()
                .map(mistake -> first.problem(1, 1, mistake))
                .appendAll(scans.flatMap(scan -> scan.findings().problems()));
    }

    private static DungeonLevel level(LevelScan scan) {
        return DungeonLevel.builder().rows(scan.rows()).build();
    }

    private static LevelScan scan(LevelText text, Glyphs glyphs) {
        return LevelScan.ofFile(text, heading(text, glyphs).size(), glyphs);
    }

    private static Seq<LevelProblem> titleWarnings(LevelText text, Glyphs glyphs) {
        return heading(text, glyphs)
                .filter(line -> !line.text().isBlank())
                .map(line -> text.problem(
                        line.number(),
                        1,
                        "Skipped the title " + Text.quote(line.text().strip()) + "."));
    }

    /** The title lines, and blank ones after them. The line with the file's only player is map, whatever else it has. */
    private static Seq<LevelText.Line> heading(LevelText text, Glyphs glyphs) {
        Seq<LevelText.Line> heading = text.lines()
                .takeWhile(line -> line.text().isBlank()
                        || line.readsAsTitle(
                                c -> glyphs.meaningOf(c) == Glyphs.WALL, c -> glyphs.meaningOf(c) != Glyphs.UNKNOWN));
        int withPlayer = heading.indexWhere(line -> hasPlayer(line, glyphs));
        boolean isMap = withPlayer != -1 && !text.lines().drop(heading.size()).exists(line -> hasPlayer(line, glyphs));
        int size = isMap ? withPlayer : heading.size();
        boolean endsInWall = size > 0
                && size < text.lines().size()
                && isTopWall(heading.get(size - 1), text.lines().get(size));
        return heading.take(endsInWall ? size - 1 : size);
    }

    /** {@code XXXXX} above {@code X @ X} is no word, but a wall in a glyph that the legend lacks. */
    private static boolean isTopWall(LevelText.Line line, LevelText.Line below) {
        String marks = line.text().strip();
        if (marks.isEmpty()) {
            return false;
        }
        String glyph = marks.substring(0, Character.charCount(marks.codePointAt(0)));
        return marks.replace(glyph, "").isBlank() && below.text().contains(glyph);
    }

    private static boolean hasPlayer(LevelText.Line line, Glyphs glyphs) {
        for (int i = 0; i < line.text().length(); i++) {
            if (glyphs.meaningOf(line.text().codePointAt(i)) == Glyphs.PLAYER) {
                return true;
            }
        }
        return false;
    }
}
