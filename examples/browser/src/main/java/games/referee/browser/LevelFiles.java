package games.referee.browser;

import games.referee.core.RuleSet;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** The level files that were opened, and how to read their glyphs. */
record LevelFiles(Seq<Either<LevelProblem, LevelText>> decoded, String legend, boolean ignoreUnknown) {
    static final LevelFiles NONE = new LevelFiles(Vector.empty(), "", false);

    private static final int MOST_SHOWN = 20;

    LevelFiles with(String name, byte[] bytes) {
        return new LevelFiles(decoded.append(LevelText.decode(name, bytes)), legend, ignoreUnknown);
    }

    /** The config with these levels in it, or as it is if there are none. */
    <C> LoadedLevels<C> into(RuleSet<C, ?, ?, ?> ruleSet, C config) {
        if (decoded.isEmpty()) {
            return new LoadedLevels<>(config, List.empty(), List.empty());
        }
        Legend glyphs = Legend.parse(legend).getOrElseThrow(wrong -> new SetupException("legend", wrong.message()));
        Seq<LevelProblem> unreadable = decoded.filter(Either::isLeft).map(Either::getLeft);
        if (!unreadable.isEmpty()) {
            throw new SetupException("level", notices(unreadable));
        }
        return ruleSet.levelReader()
                .getOrElseThrow(() -> new SetupException("level", "This game has no level files."))
                .read(config, texts(), ignoreUnknown ? glyphs.ignoringUnknown() : glyphs)
                .getOrElseThrow(problems -> new SetupException("level", notices(problems)));
    }

    Seq<Notice> notices(Seq<LevelProblem> problems) {
        Seq<Notice> shown = problems.take(MOST_SHOWN).map(problem -> Notice.of(problem, texts()));
        int more = problems.size() - shown.size();
        return more == 0 ? shown : shown.append(Notice.of("... and " + more + " more."));
    }

    /** The harness's flags for the same levels. */
    Seq<String> flags() {
        if (decoded.isEmpty()) {
            return List.empty();
        }
        // The prefix keeps a name that starts with a dash from being read as a flag.
        Seq<String> flags = texts().flatMap(text -> List.of("--level", "./" + text.source()));
        flags = legend.isEmpty() ? flags : flags.append("--legend=" + legend);
        return ignoreUnknown ? flags.append("--ignore-unknown") : flags;
    }

    private Seq<LevelText> texts() {
        return decoded.filter(Either::isRight).map(Either::get);
    }
}
