package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import io.vavr.control.Either;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes stored texts, and checks the problems that come of it. */
final class Edits {
    private Edits() {}

    /** Replaces the first match, which must be there. */
    static String edit(String text, String from, String to) {
        assertThat(text).contains(from);
        return text.replaceFirst(Pattern.quote(from), Matcher.quoteReplacement(to));
    }

    static JsonProblem assertRefused(Either<JsonProblem, ?> result, String code, String path, String words) {
        assertThat(result.isLeft()).as("refused, but gave %s", result).isTrue();
        JsonProblem problem = result.getLeft();
        assertThat(problem.code()).as(problem.message()).isEqualTo(code);
        assertThat(problem.path()).as(problem.message()).isEqualTo(path);
        assertThat(problem.reason()).contains(words);
        return problem;
    }

    static void assertSame(Match<?, ?, ?> loaded, Match<?, ?, ?> original) {
        assertThat(facts(loaded)).isEqualTo(facts(original));
    }

    private static List<Object> facts(Match<?, ?, ?> match) {
        return List.of(
                match.state(),
                match.rng(),
                match.step(),
                match.earliestStep(),
                match.history(),
                match.undone(),
                match.historyLimit());
    }
}
