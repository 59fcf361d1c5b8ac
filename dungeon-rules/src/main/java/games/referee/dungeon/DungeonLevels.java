package games.referee.dungeon;

import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import games.referee.dungeon.levels.DeadEnds;
import games.referee.dungeon.levels.Glyphs;
import games.referee.dungeon.levels.Layout;
import games.referee.dungeon.levels.LevelCheck;
import games.referee.dungeon.levels.LevelParser;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** Level files: reading them as people save them, and writing them. Bad text gives all its problems, and never throws. */
public final class DungeonLevels {
    private DungeonLevels() {}

    /** Reads one level from text. It may be any floor, so it needs an {@code @} or a {@code <}. */
    public static Either<Seq<LevelProblem>, DungeonLevel> parse(String text) {
        return parse(text, DungeonConfig.standard());
    }

    /** Reads one level from text, which may have the config's own kinds of enemy. */
    public static Either<Seq<LevelProblem>, DungeonLevel> parse(String text, DungeonConfig config) {
        return readFloor(LevelText.of("", text), Glyphs.of(config));
    }

    /** Reads one level from the bytes of a file. */
    public static Either<Seq<LevelProblem>, DungeonLevel> read(byte[] file) {
        return read(file, DungeonConfig.standard(), Legend.STANDARD);
    }

    /** Reads one level from the bytes of a file, which may have the config's own enemies and glyphs of its own. */
    public static Either<Seq<LevelProblem>, DungeonLevel> read(byte[] file, DungeonConfig config, Legend legend) {
        return LevelText.decode("", file)
                .<Seq<LevelProblem>>mapLeft(List::of)
                .flatMap(text -> readFloor(text, Glyphs.of(config, legend)));
    }

    /**
     * Reads all the floors of a dungeon, from the top down, in place of the config's own or of generated ones. It also gives warnings, and
     * a {@link DungeonLevelSummary} of each floor.
     */
    public static Either<Seq<LevelProblem>, LoadedLevels<DungeonConfig>> read(
            DungeonConfig config, Seq<LevelText> levels, Legend legend) {
        if (levels.isEmpty() || levels.size() > LevelCheck.MAX_FLOORS) {
            String message = "A dungeon has 1 to 100 floors, but " + levels.size() + " were given.";
            return Either.left(List.of(new LevelProblem("", 1, 1, message)));
        }
        Glyphs glyphs = Glyphs.of(config, legend);
        LevelCheck dungeon = new LevelCheck(levels.size(), config);
        Seq<LevelParser> floors = levels.toVector().map(text -> dungeon.add(LevelParser.ofFile(text, glyphs)));
        return levelsOrProblems(levels.head(), floors, glyphs).map(sound -> {
            DungeonConfig loaded =
                    config.toBuilder().levels(sound).generated(false).build();
            Layout layout = new Layout(sound, loaded);
            floors.forEachWithIndex(new DeadEnds(layout, loaded)::warnOf);
            Seq<Object> summaries = layout.plans().map(plan -> DungeonLevelSummary.of(plan, loaded));
            return new LoadedLevels<>(loaded, summaries, floors.flatMap(floor -> floor.findings.warnings()));
        });
    }

    /** The text of a file that reads back as this level. */
    public static String write(DungeonLevel level) {
        return level.rows().mkString("", "\n", "\n");
    }

    private static Either<Seq<LevelProblem>, DungeonLevel> readFloor(LevelText text, Glyphs glyphs) {
        LevelParser floor = LevelParser.ofFile(text, glyphs);
        floor.checkAsFloor(false, true);
        return levelsOrProblems(text, List.of(floor), glyphs).map(Seq::head);
    }

    private static Either<Seq<LevelProblem>, Seq<DungeonLevel>> levelsOrProblems(
            LevelText first, Seq<LevelParser> floors, Glyphs glyphs) {
        Seq<LevelProblem> problems = glyphs.legendMistakes()
                .map(mistake -> first.problem(1, 1, mistake))
                .appendAll(floors.flatMap(floor -> floor.findings.problems()));
        return problems.isEmpty()
                ? Either.right(floors.map(
                        floor -> DungeonLevel.builder().rows(floor.rows()).build()))
                : Either.left(problems);
    }
}
