package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.core.level.LoadedLevels;
import games.referee.testkit.Mutations;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;

class FuzzProperties {
    @Provide
    Arbitrary<String> lines() {
        return Mutations.of("tick", "tick 30 up fire", "tick left / down fire", "pause", "quit");
    }

    @Provide
    Arbitrary<byte[]> files() {
        return Mutations.ofBytes(
                TankLevelsTest.CROSSROADS, "A title\n\n  %..o\n  .x.%\n  ....\n", "enemy: rapid 2,1 up\n%..\n🙂..");
    }

    @Property(seed = "1", tries = 500)
    void aLineGivesActionsOrARejection(@ForAll("lines") String line) {
        Either<Rejection, Seq<TankAction>> parsed = TankNotation.INSTANCE.parseAll(line);
        parsed.peekLeft(rejection ->
                        assertThat(rejection.message()).isNotBlank().doesNotContain("\n"))
                .peek(actions -> assertThat(TankNotation.INSTANCE
                                .parse(TankNotation.INSTANCE.format(actions.head()))
                                .get())
                        .isEqualTo(actions.head()));
        Statistics.collect(parsed.isRight());
        Statistics.coverage(read ->
                Vector.of(true, false).forEach(kind -> read.check(kind).count(count -> count > 10)));
    }

    @Property(seed = "1", tries = 800)
    void aFileGivesAPlayableLevelOrPlacedProblems(
            @ForAll("files") byte[] bytes, @ForAll boolean lenient, @ForAll @IntRange(min = 1, max = 2) int players) {
        TankConfig config = TankConfig.random().toBuilder().players(players).build();
        Either<Seq<LevelProblem>, LoadedLevels<TankConfig>> loaded = LevelText.decode("", bytes)
                .<Seq<LevelProblem>>mapLeft(Vector::of)
                .flatMap(text -> TankLevels.read(
                        config, Vector.of(text), lenient ? Legend.STANDARD.ignoringUnknown() : Legend.STANDARD));
        loaded.peekLeft(problems -> assertThat(problems)
                        .isNotEmpty()
                        .allMatch(problem -> problem.line() > 0
                                && problem.column() > 0
                                && problem.message().equals(Text.printable(problem.message()))))
                .peek(levels -> {
                    TankRules rules = TankRules.of(levels.config());
                    rules.validate(rules.start(Rng.highest()).state());
                    TankLevel level = levels.config().levels().head();
                    assertThat(TankLevels.parse(TankLevels.write(level)).get()).isEqualTo(level);
                });
        Statistics.collect(loaded.isRight());
        Statistics.coverage(read ->
                Vector.of(true, false).forEach(kind -> read.check(kind).count(count -> count > 30)));
    }
}
