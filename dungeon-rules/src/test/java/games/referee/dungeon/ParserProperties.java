package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.testkit.Mutations;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

class ParserProperties {
    @Provide
    Arbitrary<String> commands() {
        return Mutations.of("up", "down", "left", "right", "wait", "  wait  ");
    }

    @Provide
    Arbitrary<byte[]> files() {
        return Mutations.ofBytes("A cave\n\n#######\n#@ r $#\n# s > #\n#######\n", "@z<\r\n!%/[");
    }

    private static void sawBoth(boolean accepted) {
        Statistics.collect(accepted);
        Statistics.coverage(checker ->
                List.of(true, false).forEach(each -> checker.check(each).count(count -> count > 0)));
    }

    @Property(seed = "1", tries = 300)
    void aCommandGivesAnActionOrARejection(@ForAll("commands") String line) {
        var parsed = DungeonNotation.INSTANCE.parse(line);
        parsed.peek(action -> assertThat(line).containsIgnoringCase(DungeonNotation.INSTANCE.format(action)))
                .peekLeft(rejection -> assertThat(rejection.code()).isIn("unknown-command", "bad-argument"));
        sawBoth(parsed.isRight());
    }

    @Property(seed = "2", tries = 300)
    void aFileGivesAPlayableLevelOrProblemsWithPlaces(@ForAll("files") byte[] file, @ForAll boolean ignoring) {
        Legend legend = ignoring ? Legend.STANDARD.ignoringUnknown() : Legend.STANDARD;
        var read = LevelText.decode("", file)
                .<Seq<LevelProblem>>mapLeft(List::of)
                .flatMap(text -> DungeonLevels.read(DungeonConfig.standard(), List.of(text), legend));
        read.peekLeft(
                problems -> assertThat(problems).isNotEmpty().allMatch(each -> each.line() > 0 && each.column() > 0));
        read.forEach(loaded -> {
            DungeonLevel level = loaded.config().levels().single();
            assertThat(DungeonLevels.parse(DungeonLevels.write(level)).get()).isEqualTo(level);
            assertThat(Match.start(DungeonRules.of(loaded.config()), 1)
                            .play(RIGHT)
                            .get()
                            .state()
                            .turn())
                    .isEqualTo(1);
        });
        sawBoth(read.isRight());
    }
}
