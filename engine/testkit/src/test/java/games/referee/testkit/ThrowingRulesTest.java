package games.referee.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Step;
import games.referee.testkit.Race.Move;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import org.junit.jupiter.api.Test;

/** Wherever an author's code throws, the report names the law and the call. */
class ThrowingRulesTest {
    @SuppressWarnings("TypeParameterUnusedInFormals") // It never returns, so it can stand for any value.
    private static <T> T unfinished() {
        throw new UnsupportedOperationException("to do");
    }

    private static void assertBlamed(int law, String call, RuleSet<?, ?, ?, ?> ruleSet) {
        assertBlamed(law, call, Laws.of(ruleSet));
    }

    private static void assertBlamed(int law, String call, Laws<?, ?, ?, ?> laws) {
        assertThatThrownBy(laws.games(3)::check)
                .hasMessageStartingWith("Law " + law + " is broken")
                .hasMessageFindingMatch(call + " threw .*to do");
    }

    private static RuleSet<?, ?, ?, ?> spelled(
            Function<Move, String> format, Function<String, Either<Rejection, Move>> parse) {
        return new Race() {
            @Override
            Notation<Move> notation() {
                return new Misspelling<>(format, parse);
            }
        }.ruleSet();
    }

    @Test
    void listing() {
        Race race = new Race() {
            @Override
            public Seq<Move> legalActions(State state) {
                return state.distance() > 10 ? unfinished() : super.legalActions(state);
            }
        };

        assertBlamed(3, "Listing and checking the actions", race.ruleSet());
    }

    @Test
    void checkingAnUnlistedAction() {
        Race race = new Race() {
            @Override
            public Option<Rejection> check(State state, Move move) {
                return move == Move.CHEAT ? unfinished() : super.check(state, move);
            }
        };

        assertBlamed(
                3, "Checking CHEAT", Laws.of(Playthroughs.of(race.ruleSet()).alsoTrying(Arbitraries.just(Move.CHEAT))));
    }

    @Test
    void examplesOfHostActions() {
        var ruleSet = new Race().descriptor().hostActions((rules, state) -> unfinished());

        assertBlamed(3, "Giving examples of host actions", ruleSet.build());
    }

    @Test
    void formatting() {
        Notation<Move> sound = new Race().notation();

        assertBlamed(
                6,
                "Formatting REST",
                spelled(move -> move == Move.REST ? unfinished() : sound.format(move), sound::parse));
    }

    @Test
    void parsing() {
        assertBlamed(6, "Parsing \\w+", spelled(new Race().notation()::format, line -> unfinished()));
    }

    @Test
    void anInvariant() {
        assertBlamed(7, "is fair", Laws.of(new Race().ruleSet()).invariant("is fair", state -> unfinished()));
    }

    @Test
    void aSnapshot() {
        var ruleSet = new Race()
                .descriptor()
                .snapshot(Race.State.class, (rules, state) -> unfinished(), (rules, snapshot) -> snapshot);

        assertBlamed(8, "Saving", ruleSet.build());
    }

    @Test
    void aRareBranch() {
        Race race = new Race() {
            @Override
            protected State resolve(State state, Move move, Step<String> step) {
                return step.chance(1, 1_000_000) ? unfinished() : super.resolve(state, move, step);
            }
        };

        assertBlamed(9, "Walking the outcomes of \\w+", race.ruleSet());
    }

    @Test
    void makingABot() {
        var ruleSet = new Race().descriptor().bot("draft", rules -> unfinished());

        assertBlamed(11, "The bot 'draft'", ruleSet.build());
    }

    @Test
    void splittingAnAction() {
        Showdown showdown = new Showdown() {
            @Override
            Option<Action> moveOf(Bids bids, int seat) {
                return unfinished();
            }
        };

        assertBlamed(
                13, "Splitting the actions into moves", showdown.descriptor().build());
    }

    @Test
    void aRedeal() {
        Showdown showdown = new Showdown() {
            @Override
            Showdown.State redeal(Showdown.State state, int seat, Step<?> step) {
                return seat == 1 ? unfinished() : super.redeal(state, seat, step);
            }
        };

        assertBlamed(14, "Redealing for seat 1", showdown.descriptor().build());
    }

    @Test
    void aRareSetUp() {
        Race race = new Race() {
            @Override
            protected State setUp(Step<String> step) {
                return step.chance(1, 1_000_000) ? unfinished() : super.setUp(step);
            }
        };

        assertBlamed(15, "Walking the set-up", race.ruleSet());
    }
}
