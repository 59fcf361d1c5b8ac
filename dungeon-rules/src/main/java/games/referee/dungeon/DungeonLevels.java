package games.referee.dungeon;

import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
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
        return LevelFiles.readFloor(LevelText.of("", text), Glyphs.of(config));
    }

    /** Reads one level from the bytes of a file. */
    public static Either<Seq<LevelProblem>, DungeonLevel> read(byte[] file) {
        return read(file, DungeonConfig.standard(), Legend.STANDARD);
    }

    /** Reads one level from the bytes of a file, which may have the config's own enemies and glyphs of its own. */
    public static Either<Seq<LevelProblem>, DungeonLevel> read(byte[] file, DungeonConfig config, Legend legend) {
        return LevelText.decode("", file)
                .<Seq<LevelProblem>>mapLeft(List::of)
                .flatMap(text -> LevelFiles.readFloor(text, Glyphs.of(config, legend)));
    }

    /**
     * Reads all the floors of a dungeon, from the top down, in place of the config's own. It also gives warnings, and
     * a {@link DungeonLevelSummary} of each floor.
     */
    public static Either<Seq<LevelProblem>, LoadedLevels<DungeonConfig>> read(
            DungeonConfig config, Seq<LevelText> levels, Legend legend) {
        return LevelFiles.readDungeon(config, levels, legend);
    }

    /** The text of a file that reads back as this level. */
    public static String write(DungeonLevel level) {
        return level.rows().mkString("", "\n", "\n");
    }
}
