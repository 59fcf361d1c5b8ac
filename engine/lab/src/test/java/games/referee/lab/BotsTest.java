package games.referee.lab;

import static games.referee.lab.MapGame.DRAW;
import static games.referee.lab.MapGame.FIRST_WINS;
import static games.referee.lab.MapGame.LOSS;
import static games.referee.lab.MapGame.QUIT;
import static games.referee.lab.MapGame.SECOND_WINS;
import static games.referee.lab.MapGame.place;
import static games.referee.lab.MapGame.to;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Decision;
import games.referee.core.Notation;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import io.vavr.collection.List;
import io.vavr.control.Either;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BotsTest {
    private static List<Integer> choices(Policy<Integer, Integer> bot, int times) {
        return List.range(0, times).map(seed -> bot.decide(0, Rng.seeded(seed)).action());
    }

    private static List<Integer> mctsChoices(MapGame game) {
        return choices(Bots.mcts(game).withBudget(3000), 10).distinct();
    }

    @Test
    void randomTakesEachActionAboutEqually() {
        List<Integer> choices = choices(Bots.random(MapGame.of(place(0, to(0), to(0), to(0)))), 3000);
        assertThat(choices.groupBy(action -> action).values().map(List::size))
                .hasSize(3)
                .allMatch(times -> times > 900 && times < 1100);
    }

    @Test
    void mctsWeighsChanceRatherThanHopingForTheBest() {
        assertThat(mctsChoices(MapGame.of(place(0, to(FIRST_WINS, LOSS, LOSS), to(FIRST_WINS, FIRST_WINS, LOSS)))))
                .containsExactly(1);
    }

    @Test
    void mctsExpectsTheOtherSideToFindItsOneGoodReply() {
        var trap = place(1, to(FIRST_WINS), to(FIRST_WINS), to(FIRST_WINS), to(SECOND_WINS));
        assertThat(mctsChoices(MapGame.of(place(0, to(1), to(DRAW)), trap))).containsExactly(1);
    }

    @Test
    void mctsPlaysTheSecondSideToWin() {
        assertThat(mctsChoices(MapGame.of(place(1, to(FIRST_WINS), to(DRAW), to(SECOND_WINS)))))
                .containsExactly(2);
    }

    @Test
    void mctsTakesAWinRatherThanPutItOff() {
        assertThat(mctsChoices(MapGame.of(place(0, to(0), to(FIRST_WINS))))).containsExactly(1);
    }

    @Test
    void mctsSeesAFarWinThoughQuittingIsAlwaysLegal() {
        // Odd places lead to a win and even ones to a loss, each 40 moves away.
        MapGame game = new MapGame(at -> at == 0
                ? place(0, to(QUIT), to(2), to(1))
                : place(0, to(QUIT), to(at < 80 ? at + 2 : at % 2 == 1 ? FIRST_WINS : LOSS)));
        assertThat(mctsChoices(game)).containsExactly(2);
    }

    @Test
    void mctsDependsOnItsOwnRngAloneAndVariesWhenBlind() {
        Mcts<Integer, Integer> bot =
                Bots.mcts(MapGame.of(place(0, to(0), to(0), to(0)))).withBudget(1000);

        assertThat(choices(bot, 20).toJavaList())
                .isEqualTo(choices(bot, 20).toJavaList())
                .contains(0, 1, 2);
    }

    @Test
    void mctsKeepsToItsBudgetAndUsesItsPlayoutBot() {
        AtomicInteger asked = new AtomicInteger();
        MapGame endless = new MapGame(at -> place(0, to(at + 1), to(at + 2)));
        Bots.mcts(endless)
                .withBudget(1000)
                .withHorizon(100)
                .withPlayouts(Policy.of((state, rng) -> asked.incrementAndGet() % 2))
                .decide(0, Rng.seeded(1));
        assertThat(asked.get()).isBetween(950, 1000);
    }

    @Test
    void aBotIsFoundByNameAndAGamesOwnComesFirst() {
        MapGame rules = MapGame.of(place(0, to(1)), place(1, to(0)));
        Notation<Integer> numbers = new Notation<>() {
            @Override
            public Either<Rejection, Integer> parse(String line) {
                return Either.right(Integer.valueOf(line));
            }

            @Override
            public String format(Integer action) {
                return action.toString();
            }
        };
        var game = RuleSet.builder("map", rules, numbers)
                .bot("random", unused -> countingFrom(7))
                .build()
                .game();
        Policy<Integer, Integer> pair = Bots.named(game, "mcts, Random").get();

        assertThat(pair.decide(0, Rng.seeded(0)).action()).isZero();
        assertThat(pair.decide(1, Rng.seeded(0)).action()).isEqualTo(7);
        assertThat(Bots.named(game, "mcts:50").get()).hasToString("Mcts[budget=50, horizon=300]");
        assertThat(Bots.named(game, "mcts:0").getLeft().message()).contains("from 1 to");
        assertThat(Bots.named(game, "mtcs").getLeft().message()).contains("Its bots are random, mcts.");
    }

    @Test
    void versusGivesEachSideItsOwnBotAndMemory() {
        MapGame game = MapGame.of(place(0, to(1)), place(1, to(0)));
        Policy<Integer, Integer> bot = Bots.versus(game, countingFrom(10), countingFrom(20));
        List<Integer> actions = List.empty();
        for (int state : to(0, 1, 1, 0)) {
            Decision<Integer, Integer> decision = bot.decide(state, Rng.seeded(0));
            actions = actions.append(decision.action());
            bot = decision.next();
        }
        assertThat(actions).containsExactly(10, 20, 21, 11);
    }

    private static Policy<Integer, Integer> countingFrom(int number) {
        return (state, rng) -> new Decision<>(number, countingFrom(number + 1));
    }
}
