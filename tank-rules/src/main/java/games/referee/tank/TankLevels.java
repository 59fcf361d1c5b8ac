package games.referee.tank;

import games.referee.core.Draw;
import games.referee.core.Rng;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.core.Transition;
import games.referee.core.grid.Direction;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelReader;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.LevelGenerator;
import games.referee.tank.levels.LevelParser;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** Reads, writes and generates levels. */
public final class TankLevels {
    private TankLevels() {}

    /** Reads one level that uses the standard glyphs and kinds of enemy. It never throws on bad text. */
    public static Either<Seq<LevelProblem>, TankLevel> parse(String text) {
        return parse(text, TankConfig.standard());
    }

    /** Reads one level that may use the config's own kinds of enemy.  */
    public static Either<Seq<LevelProblem>, TankLevel> parse(String text, TankConfig config) {
        return readOne(LevelText.of("", text), config, Legend.STANDARD);
    }

    /** Reads the bytes of one file, in any encoding that {@link LevelText#decode} knows. */
    public static Either<Seq<LevelProblem>, TankLevel> read(byte[] file) {
        return read(file, TankConfig.standard(), Legend.STANDARD);
    }

    /** Reads the bytes of one file that may use the config's own kinds of enemy, and a legend's glyphs. */
    public static Either<Seq<LevelProblem>, TankLevel> read(byte[] file, TankConfig config, Legend legend) {
        return LevelText.decode("", file)
                .<Seq<LevelProblem>>mapLeft(Vector::of)
                .flatMap(text -> readOne(text, config, legend));
    }

    private static Either<Seq<LevelProblem>, TankLevel> readOne(LevelText text, TankConfig config, Legend legend) {
        return read(config, Vector.of(text), legend)
                .map(loaded -> loaded.config().levels().head());
    }

    /**
     * Reads levels into a config, in place of those that it has: this is the descriptor's {@link LevelReader}. Random mode
     * becomes a campaign of them. Each summary is a {@link TankLevelSummary}.
     *
     * @param legend may name {@code empty}, {@code spawn}, {@code destructible}, {@code indestructible}, {@code water},
     *     {@code forest}, {@code ice}, {@code base} and the config's own kinds of cell
     */
    public static Either<Seq<LevelProblem>, LoadedLevels<TankConfig>> read(
            TankConfig config, Seq<LevelText> texts, Legend legend) {
        if (texts.isEmpty() || texts.size() > Limits.LEVELS) {
            String message = "A game takes 1 to " + Limits.LEVELS + " levels, not " + texts.size() + ".";
            return Either.left(Vector.of(new LevelProblem("", 1, 1, message)));
        }
        Seq<LevelParser> files = Vector.ofAll(texts).map(text -> new LevelParser(text, legend, config));
        Seq<LevelProblem> problems = files.flatMap(LevelParser::problems);
        if (!problems.isEmpty()) {
            return Either.left(problems);
        }
        Seq<TankLevel> levels = files.map(LevelParser::level);
        Seq<LevelProblem> warnings = files.flatMap(LevelParser::warnings);
        if (config.mode() == TankMode.SURVIVAL || config.versus()) {
            String game = config.versus() ? "Versus" : "Survival";
            warnings = warnings.appendAll(
                    texts.tail().map(text -> text.problem(1, 1, game + " is played on the first level alone.")));
        }
        TankConfig loaded = config.withLevels(levels.toJavaArray(TankLevel[]::new));
        return Either.right(new LoadedLevels<>(
                loaded, levels.map(level -> TankLevelSummary.of(level, config.cellKinds())), warnings));
    }

    /** A level as the text of a file, which reads back as the same level. */
    public static String write(TankLevel level) {
        Seq<String> name = level.name().isEmpty() ? Vector.empty() : Vector.of("name: " + level.name());
        return name.append("background: " + Text.nameOf(level.background()))
                .appendAll(level.enemies().map(TankLevels::line))
                .append("")
                .appendAll(level.grid())
                .mkString("", "\n", "\n");
    }

    private static String line(EnemyStart enemy) {
        String facing = enemy.facing() == Direction.DOWN ? "" : " " + Text.nameOf(enemy.facing());
        return "enemy: " + enemy.kind() + " " + enemy.column() + "," + enemy.row() + facing;
    }

    /**
     * The level that random mode would play with this config's numbers and this RNG.
     *
     * @throws games.referee.core.InvalidValueException if the config's generator has too few cells for its tanks
     */
    public static Draw<TankLevel> generate(TankConfig config, Rng rng) {
        TankConfig random = config.toBuilder().mode(TankMode.RANDOM).build();
        Transition<TankLevel, Object> made = Step.run(rng, step -> LevelGenerator.generate(random, step));
        return new Draw<>(made.state(), made.rng());
    }
}
