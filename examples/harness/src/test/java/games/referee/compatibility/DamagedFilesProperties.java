package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.Configs;
import games.referee.json.Json;
import games.referee.json.JsonProblem;
import games.referee.json.LoadedGame;
import games.referee.json.Saves;
import games.referee.lab.Bots;
import games.referee.testkit.Mutations;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** A damaged save or config of a real game is refused with a typed problem, or gives a game that can be played. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
@StatisticsReport(onFailureOnly = true)
class DamagedFilesProperties {
    private static final Pattern VALUE =
            Pattern.compile("(?<=[:,\\[])(-?\\d+|true|false|\"[^\"]*\"(?!:)|\\[[^\\[\\]]*]|\\{[^{}]*})");
    private static final List<String> ODD_NUMBERS =
            List.of("-2147483648", "-1", "0", "1", "2", "3", "10", "100", "1000", "1000000", "2147483647");

    record Sample(RuleSet<?, ?, ?, ?> ruleSet, String text) {}

    @Property(seed = "1", tries = 500)
    void saves(@ForAll("saves") Sample save) {
        var result = Saves.read(save.ruleSet, save.text);

        result.forEach(DamagedFilesProperties::playOn);
        check(result);
    }

    @Property(seed = "2", tries = 250)
    void configs(@ForAll("configs") Sample config) {
        check(startFrom(config.ruleSet, config.text));
    }

    @Provide("saves")
    Arbitrary<Sample> damagedSaves() {
        return damaged(moment -> moment.keepingLast(2).save());
    }

    @Provide("configs")
    Arbitrary<Sample> damagedConfigs() {
        return damaged(moment ->
                Configs.write(moment.game().config()).replaceAll("\n *", "").replace("\": ", "\":"));
    }

    private static Arbitrary<Sample> damaged(Function<Moment<?, ?, ?>, String> write) {
        return Arbitraries.oneOf(Moments.all()
                .filter(moment -> !write.apply(moment).strip().equals("{}"))
                .<Arbitrary<? extends Sample>>map(moment -> {
                    String text = write.apply(moment);
                    return Arbitraries.oneOf(Mutations.of(text), withOtherValue(text))
                            .map(damaged -> new Sample(moment.game().ruleSet(), damaged));
                })
                .asJava());
    }

    /** Swaps one value for another of its kind, so that the syntax stays whole and the rules' own checks are reached. */
    private static Arbitrary<String> withOtherValue(String text) {
        List<MatchResult> values = Vector.range(0, text.length())
                .map(at -> VALUE.matcher(text).region(at, text.length()).useTransparentBounds(true))
                .filter(Matcher::lookingAt)
                .map(Matcher::toMatchResult)
                .asJava();
        Map<Integer, List<String>> byKind =
                values.stream().map(MatchResult::group).collect(Collectors.groupingBy(DamagedFilesProperties::kind));
        return Arbitraries.randomValue(random -> {
            MatchResult place = values.get(random.nextInt(values.size()));
            List<String> others = Character.isDigit(place.group().charAt(0)) && random.nextBoolean()
                    ? ODD_NUMBERS
                    : byKind.get(kind(place.group()));
            return text.substring(0, place.start())
                    + others.get(random.nextInt(others.size()))
                    + text.substring(place.end());
        });
    }

    private static int kind(String value) {
        return Math.min("\"[{tf".indexOf(value.charAt(0)), 3);
    }

    private static <C, S, A, E> Either<JsonProblem, ?> startFrom(RuleSet<C, S, A, E> ruleSet, String text) {
        return Configs.read(ruleSet.defaultConfig(), text)
                .flatMap(config -> Configs.game(ruleSet, config))
                .peek(game -> playOn(game, game.start(1)));
    }

    private static <S, A, E> void playOn(LoadedGame<?, S, A, E> loaded) {
        playOn(loaded.game(), loaded.match());
    }

    private static <S, A, E> void playOn(Game<?, S, A, E> game, Match<S, A, E> match) {
        Match<S, A, E> later = match.playOut(Bots.random(game.rules()), 1, 10).get();

        assertThat(Json.write(game.perspective().view(match.state(), 0))).startsWith("{");
        assertThat(Saves.write(game, later.keepingNoHistory()))
                .contains(later.rng().toString());
    }

    private static void check(Either<JsonProblem, ?> result) {
        // A crash in a rule set's own checks is caught and reported by its class.
        result.swap()
                .forEach(problem -> assertThat(problem.message())
                        .doesNotContain("Exception")
                        .doesNotContainPattern("\\p{Cntrl}"));
        Statistics.collect(result.fold(JsonProblem::code, value -> "ok"));
        Statistics.coverage(seen -> List.of("ok", "invalid-value", "bad-syntax")
                .forEach(code -> seen.check(code).percentage(share -> share > 5)));
    }
}
