package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.NoConfig;
import games.referee.core.Rejection;
import games.referee.core.level.LevelText;
import games.referee.testkit.Race.Move;
import games.referee.testkit.Race.State;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.statistics.Statistics;

class PlaythroughsProperties {
    @Provide
    Arbitrary<Playthrough<NoConfig, State, Move, String>> races() {
        return Playthroughs.of(new Race().ruleSet())
                .ledBy("runner")
                .rarely(Move.REST::equals)
                .steps(12)
                .arbitrary();
    }

    @Property(seed = "1", tries = 100)
    void aPlaythroughIsARealGame(@ForAll("races") Playthrough<NoConfig, State, Move, String> race) {
        Seq<Move> actions = race.moves().map(Playthrough.Move::action);
        assertThat(race.game().start(race.seed()).playAll(actions).get().state())
                .isEqualTo(race.end().state());
        assertThat(race.states().init()).isEqualTo(race.moves().map(Playthrough.Move::before));
        assertThat(race.events().head()).isEqualTo("off");
        assertThat(race.toString()).contains("seed:     " + race.seed());
        assertThat(race.end().status().isOver() || actions.size() == 12).isTrue();
        Statistics.label("finished").collect(race.end().status().isOver()).coverage(seen -> {
            seen.check(true).count(n -> n > 20);
            seen.check(false).count(n -> n > 5);
        });
        Statistics.label("rested")
                .collect(actions.contains(Move.REST))
                .coverage(seen -> seen.check(true).count(n -> n < 15));
    }

    private static Seq<Seq<Move>> movesOf(Playthroughs<NoConfig, State, Move, String> games) {
        var generator = games.steps(20).arbitrary().generator(1_000);
        Random random = new Random(1);
        return List.fill(200, () -> generator.next(random).value().moves().map(Playthrough.Move::action));
    }

    @Example
    void aBotLeadsAQuarterOfTheGamesAloneAndMostInPart() {
        Seq<Seq<Move>> games = movesOf(Playthroughs.of(new Race().ruleSet()).ledBy("runner"));

        // Half of the games in which it makes nine moves in ten look the same.
        assertThat(games.count(moves -> moves.forAll(Move.RUN::equals))).isBetween(60, 100);
        assertThat(games.count(moves -> moves.count(Move.RUN::equals) * 2 < moves.size()))
                .isBetween(25, 65);
    }

    @Example
    void extraActionsArePlayedNowAndThenIfTheyAreAccepted() {
        Race walking = new Race() {
            @Override
            public Seq<Move> legalActions(State state) {
                return super.legalActions(state).filter(Move.WALK::equals);
            }
        };
        Seq<Move> moves = movesOf(Playthroughs.of(walking.ruleSet()).alsoTrying(Arbitraries.of(Move.REST, Move.CHEAT)))
                .flatMap(game -> game);

        // One move in eight, of 4,000.
        assertThat(moves.count(Move.REST::equals)).isBetween(400, 600);
        assertThat(moves).doesNotContain(Move.CHEAT);
    }

    @Example
    void aLengthShrinksByAllThenHalfAndSoOn() {
        assertThat(new ShrinkingLength(8).shrink().map(Shrinkable::value)).containsExactly(0, 4, 6, 7);
    }

    @Example
    void theLawsAlsoRunInsideAJqwikTest() {
        assertThat(Laws.of(new Race().ruleSet()).games(2).seed(5).check().finishedGames())
                .isEqualTo(2);
    }

    @Provide
    Arbitrary<String> damagedDice() {
        return Mutations.of("3d6+2", "d20", "1d4 - 1");
    }

    @Property(seed = "2", tries = 1_000)
    void damagedDiceGiveAValueOrARejection(@ForAll("damagedDice") String text) {
        Either<Rejection, Dice> result = Dice.parse(text);
        result.forEach(dice -> assertThat(Dice.of(dice.toString())).isEqualTo(dice));
        Statistics.collect(result.isRight());
        Statistics.coverage(seen ->
                List.of(true, false).forEach(each -> seen.check(each).count(n -> n > 50)));
    }

    @Provide
    Arbitrary<byte[]> damagedLevels() {
        return Mutations.ofBytes("###\r\n#@¥\r\n###", "\ufeff#é#");
    }

    @Property(seed = "3", tries = 1_000)
    void damagedBytesGiveTextOrAProblem(@ForAll("damagedLevels") byte[] bytes) {
        var result = LevelText.decode("level", bytes);
        result.forEach(text -> assertThat(text.toString()).doesNotContain("\r", "\0"));
        Statistics.collect(result.isRight());
        Statistics.coverage(seen ->
                List.of(true, false).forEach(each -> seen.check(each).count(n -> n > 50)));
    }
}
