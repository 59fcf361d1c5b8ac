package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.json.documents.Document;
import games.referee.json.files.Source;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Every damaged input gives a value or a typed problem whose message is short and safe to print. */
@StatisticsReport(onFailureOnly = true)
class FuzzProperties {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|-?\\d+|\\w+|.");
    private static final List<String> SCRAPS = List.of(
            "null",
            "-1",
            "0",
            "3",
            "2147483647",
            "1e999",
            "0.5",
            "\"\"",
            "\"x\"",
            "\"7\"",
            "\"faces:1\"",
            "\"\\u001b\"",
            "[]",
            "{}",
            "[[]]",
            "true",
            "\"type\"",
            "\"",
            "\\",
            ",",
            ":",
            "{",
            "]",
            ".",
            "=",
            "[",
            "",
            "\0",
            "\"rest\"");
    private static final Party PARTY =
            Party.builder().startedAt(Option.some(7L)).build();
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH =
            Climb.midGame().keepingLast(3).undo().get();
    private static final String SAVE = Saves.write(Climb.GAME, MATCH);
    private static final String REPLAY = Replays.write(Climb.GAME, MATCH);

    @Property(seed = "1", tries = 1500)
    void saves(@ForAll Random random) {
        var result = Saves.read(Climb.RULE_SET, mutate(SAVE, random));

        result.forEach(loaded -> loaded.game().rules().validate(loaded.match().state()));
        check(result, "ok", "bad-syntax", "wrong-type", "null-value", "invalid-value", "unknown-key");
    }

    @Property(seed = "2", tries = 1500)
    void replays(@ForAll Random random) {
        check(Replays.read(Climb.RULE_SET, mutate(REPLAY, random)), "ok", "replay-mismatch", "wrong-type");
    }

    @Property(seed = "3", tries = 1000)
    void configs(@ForAll Random random) {
        check(Configs.read(PARTY, mutate(Json.write(PARTY), random)), "ok", "invalid-value", "unknown-key");
    }

    @Property(seed = "4", tries = 500)
    void bytes(@ForAll Random random) {
        byte[] bytes = SAVE.getBytes(random.nextBoolean() ? StandardCharsets.UTF_8 : StandardCharsets.UTF_16);
        bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();

        check(JsonException.caught("", () -> Document.read(Source.of(bytes))), "bad-encoding", "bad-syntax");
    }

    @Property(seed = "5", tries = 1000)
    void settings(@ForAll Random random) {
        List<String> samples =
                List.of("guests[0].hp=3", "goal.type=reach", "guards.up={\"hp\":2}", "names=A,B", "hero.attack=2d6");
        String first = mutate(samples.get(random.nextInt(samples.size())), random);

        check(
                Configs.set(PARTY, first, samples.get(random.nextInt(samples.size()))),
                "ok",
                "bad-setting",
                "unknown-key");
    }

    private static String mutate(String text, Random random) {
        List<String> tokens = new ArrayList<>(
                TOKEN.matcher(text).results().map(found -> found.group()).toList());
        for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
            List<String> from = random.nextInt(4) == 0 ? tokens : SCRAPS;
            tokens.set(random.nextInt(tokens.size()), from.get(random.nextInt(from.size())));
        }
        return String.join("", tokens);
    }

    private static void check(Either<JsonProblem, ?> result, String... mustReach) {
        result.swap()
                .forEach(problem -> assertThat(problem.message())
                        .hasSizeBetween(5, 500)
                        .doesNotContain("Exception", "Feature", "Source:")
                        .doesNotContainPattern("\\p{Cntrl}"));
        Statistics.collect(result.fold(JsonProblem::code, value -> "ok"));
        Statistics.coverage(seen ->
                List.of(mustReach).forEach(code -> seen.check(code).count(n -> n > 0)));
    }
}
