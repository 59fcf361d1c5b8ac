package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.testkit.Scenario;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideEvent.DiscardOwed;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import games.referee.zombicide.ZombicideRejection.MustDiscard;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HordeTest {
    private static final ZombicideConfig NO_ARRIVALS =
            STREETS.toBuilder().arrivals(new ByLevel(0, 0, 0, 0)).build();

    @Test
    void aGameStartsWithTwoZombiesForEachSurvivorAndNoDice() {
        assertThat(ZombicideRules.of(party(CLASSIC, "Ana", " Bo "))
                        .start(Rng.faces())
                        .events())
                .containsExactly(
                        new GameStarted(),
                        new SurvivorJoined("Ana", "street"),
                        new SurvivorJoined("Bo", "street"),
                        new ZombieArrived("z1", "street"),
                        new ZombieArrived("z2", "street"),
                        new ZombieArrived("z3", "street"),
                        new ZombieArrived("z4", "street"),
                        new RoundStarted(1));
    }

    @ParameterizedTest
    @CsvSource({
        "award Ana 5, 3, 1",
        "award Ana 6, 5, 2",
        "award Ana 18; choose Ana plus-one-damage, 7, 3",
        "award Ana 42; choose Ana plus-one-damage; choose Ana plus-one-hand, 10, 4"
    })
    void theLevelSetsWhichFacesHitAndHowManyArrive(String setUp, int tenths, int arrivals) {
        var lone = CLASSIC.toBuilder().zombiesPerSurvivor(1).build();
        var before = given(lone, setUp);
        for (int face = 1; face <= 10; face++) {
            var round = before.withFaces(face).when(END_ROUND);
            assertThat(ana(round.state()).wounds()).isEqualTo(face > 10 - tenths ? 1 : 0);
            assertThat(round.events().count(ZombieArrived.class::isInstance)).isEqualTo(arrivals);
        }
        Seq<Fraction> hits = ZombicideRules.of(lone)
                .outcomes(before.state(), END_ROUND, 10)
                .get()
                .filter(outcome -> ana(outcome.state()).wounds() == 1)
                .map(Outcome::probability);
        assertThat(hits).containsExactly(Fraction.of(tenths, 10));
    }

    @Test
    void theLevelAndTheVictimsAreReadAfreshForEachAttackAndForTheArrivals() {
        var yellow = survivor("Bo", "street").wounds(2).xp(6).skills(List.of("plus-one-action"));
        position(
                        CLASSIC,
                        List.of(survivor("Ana", "street"), yellow),
                        zombie("z1", "street", 0),
                        zombie("z2", "street", 0))
                .withFaces(2, 6, 7)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieAttacked("z1", "Bo", 5, true),
                        new SurvivorWounded("Bo", 1, 3),
                        new SurvivorDied("Bo"),
                        new GameLevelChanged(Level.YELLOW, Level.BLUE),
                        new ZombieAttacked("z2", "Ana", 3, false),
                        new ZombieArrived("z3", "street"),
                        new RoundStarted(2),
                        new ActionsRefilled("Ana", 3));
    }

    @Test
    void theLastDeathEndsTheGameAndLeavesItsLevel() {
        given(CLASSIC, "award Ana 6; wound Ana 2")
                .withFaces(10)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieAttacked("z1", "Ana", 5, true),
                        new SurvivorWounded("Ana", 1, 3),
                        new SurvivorDied("Ana"),
                        new GameLost())
                .thenStatus(Status.LOST)
                .thenStateSatisfies(state -> assertThat(state.level()).isEqualTo(Level.YELLOW));
    }

    @Test
    void theRoundCompletesAndItsDiscardsAreOwedAfterwards() {
        var round = given(CLASSIC, "give Ana food;".repeat(7)).withFaces(10, 10).when(END_ROUND);
        assertThat(round.events()).contains(new DiscardOwed("Ana", 1), new DiscardOwed("Ana", 2), new RoundStarted(2));
        round.and().when(END_ROUND).thenRejected(new MustDiscard("Ana", 2));
    }

    @Test
    void zombiesStepTowardTheNearestLivingSurvivorAndAttackOnlyInTheirZone() {
        var party = List.of(survivor("Ana", "alley"), survivor("Bo", "station").wounds(2));
        position(
                        NO_ARRIVALS,
                        party,
                        zombie("z1", "market", 1),
                        zombie("z2", "graveyard", 0),
                        zombie("z3", "station", 0),
                        zombie("z4", "market", 0))
                .withFaces(10)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieMoved("z1", "market", "station"),
                        new ZombieMoved("z2", "graveyard", "chapel"),
                        new ZombieAttacked("z3", "Bo", 3, true),
                        new SurvivorWounded("Bo", 1, 3),
                        new SurvivorDied("Bo"),
                        new ZombieMoved("z4", "market", "square"),
                        new RoundStarted(2),
                        new ActionsRefilled("Ana", 3))
                .thenStateSatisfies(state -> assertThat(ZombicideRules.of(NO_ARRIVALS)
                                .view(state)
                                .zombies()
                                .head())
                        .isEqualTo(zombie("z1", "station", 1)));
    }

    @Test
    void aZombieWithAChoiceTakesTheFirstNeighbourListed() {
        var round = position(
                        NO_ARRIVALS,
                        List.of(survivor("Ana", "alley"), survivor("Bo", "chapel")),
                        zombie("z1", "square", 0))
                .when(END_ROUND);
        assertThat(round.events().head()).isEqualTo(new ZombieMoved("z1", "square", "chapel"));
    }

    @Test
    void aZombieWithTwoActionsStepsAndThenBites() {
        var runners = NO_ARRIVALS.toBuilder().zombieActions(2).zombieDamage(2).build();
        position(runners, List.of(survivor("Ana", "square")), zombie("z1", "alley", 0))
                .withFaces(10)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieMoved("z1", "alley", "square"),
                        new ZombieAttacked("z1", "Ana", 3, true),
                        new SurvivorWounded("Ana", 2, 2),
                        new RoundStarted(2),
                        new ActionsRefilled("Ana", 3));
    }

    @Test
    void eachArrivalPicksASpawnZone() {
        position(STREETS, List.of(survivor("Ana", "square")))
                .withFaces(3, 1)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieArrived("z1", "graveyard"),
                        new ZombieArrived("z2", "alley"),
                        new RoundStarted(2),
                        new ActionsRefilled("Ana", 3));
    }

    @Test
    void noMoreArriveWhileTheBoardIsFullAndIdsAreNotReused() {
        var small = CLASSIC.toBuilder()
                .maxZombies(3)
                .arrivals(new ByLevel(9, 9, 9, 9))
                .build();
        var state = given(small, "end-round; end-round; attack Ana z3; attack Ana z3; end-round")
                .state();
        assertThat(ZombicideRules.of(small).view(state).zombies().map(Zombie::id))
                .containsExactly("z1", "z2", "z4");
    }

    @Test
    void theRoundAndTheIdsStopAtTheTopOfAnInt() {
        var rules = ZombicideRules.of(STREETS);
        var late = ZombicideSnapshot.builder()
                .survivors(List.of(survivor("Ana", "square").build()))
                .round(Integer.MAX_VALUE)
                .zombiesArrived(Integer.MAX_VALUE - 1);
        Scenario.given(rules, rules.restore(late.build()))
                .withFaces(1)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieArrived("z2147483647", "alley"),
                        new RoundStarted(Integer.MAX_VALUE),
                        new ActionsRefilled("Ana", 3));
    }

    @Test
    void aLateJoinerHasFullActionsAndBringsNoZombies() {
        given(STREETS, "move Ana market; end-round")
                .when(new Join("  Åsa \u00a0 Öberg "))
                .thenEvents(new SurvivorJoined("Åsa Öberg", "square"))
                .thenStateSatisfies(
                        state -> assertThat(state.survivors().last()).isEqualTo(Survivor.of("Åsa Öberg", STREETS)));
    }
}
