package games.referee.harness.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonState;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxyState;
import games.referee.galaxy.Ship;
import games.referee.lab.Bots;
import games.referee.lab.Distribution;
import games.referee.lab.Figure;
import games.referee.lab.Odds;
import games.referee.lab.Simulation;
import games.referee.lab.Solver;
import games.referee.pig.PigConfig;
import games.referee.pig.PigRules;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The lab's three ways to a figure must agree with each other, and with what is known of the games. */
class KnownFiguresTest {
    private static final DungeonRules LONE_RAT = DungeonRules.of(DungeonConfig.builder()
            .levels(List.of(DungeonLevel.of("######", "#....#", "#.@r.#", "#....#", "######")))
            .build());
    private static final DungeonAction ATTACK = new DungeonAction.Move(Direction.RIGHT);

    private static <S> S start(Rules<S, ?, ?> rules) {
        return rules.start(Rng.seeded(0)).state();
    }

    /** A 95% interval misses once in twenty by design, so one run proves little either way. */
    private static void assertAgrees(Simulation<?, ?> simulation, double truth) {
        List<Figure> rates = List.range(0, 40)
                .map(seed -> simulation.withSeed(seed).run(500).get().winRate());

        assertThat(rates.count(rate -> rate.interval().contains(truth))).isGreaterThanOrEqualTo(34);
        assertThat(rates.map(Figure::doubleValue).average().get()).isCloseTo(truth, within(0.01));
    }

    private static void assertHolds(Figure estimate, double truth) {
        assertThat(truth)
                .isBetween(estimate.interval().low(), estimate.interval().high());
    }

    private static GalaxyRules lastStandIn(Ship ship) {
        return GalaxyRules.of(
                GalaxyConfig.lastStand().toBuilder().firstShip(ship).build());
    }

    @Test
    void theExecutorBeatsAFirstShipAlwaysAndTheBestAllButOnceIn1024() {
        GalaxyRules first = lastStandIn(Ship.of(5, 5, 5, 100));
        GalaxyRules best = lastStandIn(Ship.of(10, 10, 5, 100));

        assertThat(Solver.of(first).solve(start(first)).get().winProbability()).isZero();
        assertThat(Solver.of(best).solve(start(best)).get().winProbability()).isCloseTo(1 / 1024.0, within(1e-12));
    }

    @Test
    void simulationAgreesWithTheExactOddsOfSpendingReactorsAtOnce() {
        GalaxyRules rules = GalaxyRules.of(GalaxyConfig.lastStand());
        Policy<GalaxyState, GalaxyAction> eager = Policy.of((state, rng) ->
                state.ship().health() <= 80 && !state.ship().hold().isEmpty()
                        ? new GalaxyAction.ApplyReactor()
                        : new GalaxyAction.Attack());

        assertAgrees(Simulation.of(rules, eager), 14893 / 65536.0);
    }

    @Test
    void simulationOfBestPlayAgreesWithTheSolver() {
        PigRules rules = new PigRules(new PigConfig(10));
        var solution = Solver.of(rules).solve(start(rules)).get();

        assertAgrees(Simulation.of(rules, solution.policy()), solution.winProbability());
    }

    @Test
    void mctsBeatsRandomPlayAtPigFromTheWorseSeat() {
        PigRules rules = new PigRules(new PigConfig(20));
        var bots = Bots.versus(rules, Bots.random(rules), Bots.mcts(rules).withBudget(300));

        assertThat(Simulation.of(rules, bots)
                        .run(100)
                        .get()
                        .winRate()
                        .interval()
                        .high())
                .isLessThan(0.4);
    }

    @Test
    void anEstimateOfAWholeTurnHoldsItsExactOdds() {
        Distribution<DungeonState> turn =
                turn(Odds.of(LONE_RAT).withMaxBranches(1).withSamples(5000));

        assertHolds(turn.chanceThat(KnownFiguresTest::isRatDead), 6947 / 46656.0);
        assertHolds(turn.chanceThat(KnownFiguresTest::isUnhurt), 5405 / 9216.0);
    }

    @Test
    @EnabledIfSystemProperty(named = "referee.slow", matches = "true")
    void aWholeTurnHasItsExactOddsOverMillionsOfBranches() {
        Distribution<DungeonState> turn = turn(Odds.of(LONE_RAT).withMaxBranches(20_000_000));

        assertThat(turn.chanceThat(KnownFiguresTest::isRatDead).fraction()).isEqualTo(Fraction.of(6947, 46656));
        assertThat(turn.chanceThat(KnownFiguresTest::isUnhurt).fraction()).isEqualTo(Fraction.of(5405, 9216));
    }

    private static Distribution<DungeonState> turn(Odds<DungeonState, DungeonAction, ?> odds) {
        return odds.<DungeonState>distribution(start(LONE_RAT), ATTACK, Outcome::state)
                .get();
    }

    private static boolean isRatDead(DungeonState state) {
        return LONE_RAT.status(state).equals(Status.WON);
    }

    private static boolean isUnhurt(DungeonState state) {
        return LONE_RAT.view(state).player().hp() == 100;
    }
}
