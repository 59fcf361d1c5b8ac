package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelReader;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How level files are read: the flags that say what their glyphs mean, and the reading itself. */
final class LevelOptions {
    private static final int MOST_SHOWN = 20;
    private static final Pattern CELL = Pattern.compile(" *(\\d{1,9}) *, *(\\d{1,9}) *");

    @Option(
            names = "--legend",
            paramLabel = "G=NAME,...",
            description = "What a level's own glyphs mean, as in 'G=down,&=player'.")
    private List<String> legends = new ArrayList<>();

    @Option(names = "--ignore-unknown", description = "Read a level's unknown glyphs as floor.")
    private boolean ignoreUnknown;

    @Option(
            names = "--spawn",
            paramLabel = "COLUMN,ROW",
            description = "Where the player starts in a level that does not show it, counted from 0,0.")
    private @Nullable String spawn;

    /** A sweep reads its levels for each value. */
    private final Set<LevelProblem> warned = new HashSet<>();

    boolean areGiven() {
        return ignoreUnknown || !legends.isEmpty() || spawn != null;
    }

    static byte[] bytesOf(String file) {
        return UserFiles.read(file, LevelText.MAX_BYTES);
    }

    /** Reads the files into the config, in playing order. */
    <C> Either<Seq<LevelProblem>, LoadedLevels<C>> read(
            RuleSet<C, ?, ?, ?> ruleSet, C config, Seq<String> files, Function<String, byte[]> loader) {
        LevelReader<C> reader = ruleSet.levelReader()
                .getOrElseThrow(() -> Failure.usage("The game '" + ruleSet.id() + "' has no level files."));
        Legend legend = legend();
        return Either.sequence(files.map(file -> LevelText.decode(file, loader.apply(file))))
                .flatMap(texts -> reader.read(config, texts, legend));
    }

    private Legend legend() {
        Legend legend = Legend.parse(String.join(",", legends))
                .getOrElseThrow(wrong -> Failure.usage("--legend: " + wrong.message()));
        Legend placed = spawn == null ? legend : withSpawn(legend, spawn);
        return ignoreUnknown ? placed.ignoringUnknown() : placed;
    }

    private static Legend withSpawn(Legend legend, String place) {
        Matcher cell = CELL.matcher(place);
        if (!cell.matches()) {
            throw Failure.usage("--spawn: " + Text.quote(place) + " is not a column and a row from 0, as in 0,7.");
        }
        return legend.withSpawn(Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
    }

    /** The problems, and the flags that may mend them, which a library's message does not name. */
    static Failure refusal(Seq<LevelProblem> problems) {
        boolean hasUnknownGlyph = problems.exists(problem -> problem.message().startsWith("Unknown glyph"));
        boolean hasNoStart = problems.exists(problem -> problem.message().contains("where the player starts"));
        return Failure.problem(describe("", problems)
                + (hasNoStart ? "\nSay where the player starts with --spawn COLUMN,ROW, counted from 0,0." : "")
                + (hasUnknownGlyph
                        ? "\nSay what a glyph means with --legend 'GLYPH=NAME', or pass over them all with --ignore-unknown."
                        : ""));
    }

    /** Shows the warnings that have not been shown yet. */
    void warn(Io io, LoadedLevels<?> levels) {
        Seq<LevelProblem> fresh = levels.warnings().filter(warning -> !warned.contains(warning));
        if (!fresh.isEmpty()) {
            fresh.forEach(warned::add);
            io.note(describe("Warning: ", fresh));
        }
    }

    /** The first problems, one to a line. A file that is no level at all could fill the screen many times over. */
    private static String describe(String prefix, Seq<LevelProblem> problems) {
        int more = problems.size() - MOST_SHOWN;
        return problems.take(MOST_SHOWN).map(problem -> prefix + problem).mkString("\n")
                + (more > 0 ? "\n... and " + more + " more." : "");
    }
}
