package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Fraction;
import games.referee.core.Match;
import games.referee.core.Outcome;
import games.referee.core.Rng;
import games.referee.core.Walk;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieMoved;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final ZombicideConfig OUTBREAK = ZombicideConfig.outbreak();
    private static final ZombicideConfig QUIET = OUTBREAK.toBuilder()
            .zombiesPerSurvivor(0)
            .arrivals(new ByLevel(0, 0, 0, 0))
            .build();

    @Test
    void aRunnerStepsAndBitesInOneRound() {
        given(QUIET, "spawn runner alley")
                .withFaces(1)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieMoved("z1", "alley", "square"),
                        new ZombieAttacked("z1", "Ana", 3, false),
                        new RoundStarted(2),
                        new ActionsRefilled("Ana", 3));
    }

    @Test
    void aBruteHitsHarderLastsLongerAndIsWorthMore() {
        var game = given(QUIET, "spawn brute square; give Ana axe; attack Ana z1 axe");

        assertThat(game.withFaces(10).when(END_ROUND).events()).contains(new SurvivorWounded("Ana", 2, 2));
        game.when(command("attack Ana z1 axe"))
                .thenEvents(
                        new ZombieHit("z1", "Ana", Option.some("axe"), 2, 4, 1),
                        new ZombieKilled("z1", "Ana"),
                        new ZombieFell("z1", "brute", "square"),
                        new XpGained("Ana", 3, 3));
    }

    @Test
    void eachKindArrivesByItsShare() {
        var config = QUIET.toBuilder()
                .arrivals(new ByLevel(1, 1, 1, 1))
                .build()
                .withZombieKind("boss", ZombieKind.builder().share(0).build());
        var chances = Walk.of(ZombicideRules.of(config), 100)
                .outcomes(given(config, "").state(), END_ROUND)
                .get()
                .groupBy(outcome -> outcome.state().zombies().head().kind())
                .mapValues(alike -> alike.map(Outcome::probability).reduce(Fraction::plus));

        assertThat(chances.toList())
                .containsExactlyInAnyOrderElementsOf(TreeMap.of(
                        "walker", Fraction.of(10, 15), "runner", Fraction.of(3, 15), "brute", Fraction.of(2, 15)));
    }

    @Test
    void theOrderOfTheKindsChangesNoDie() {
        var reversed = OUTBREAK.toBuilder()
                .zombiesPerSurvivor(30)
                .zombieKinds(
                        LinkedHashMap.ofEntries(OUTBREAK.zombieKinds().toList().reverse()))
                .build();
        var sorted = OUTBREAK.toBuilder().zombiesPerSurvivor(30).build();

        assertThat(Match.start(ZombicideRules.of(reversed), 1).state().zombies())
                .isEqualTo(Match.start(ZombicideRules.of(sorted), 1).state().zombies());
    }

    @Test
    void theBoardNamesTheKindsAndTheirNumbers() {
        assertThat(ZombicideRules.ruleSet()
                        .game(QUIET)
                        .board(given(QUIET, "spawn brute alley; damage z1 3").state())
                        .get())
                .contains("z1 (brute, 3 wounds)", "runner      dies of 1 wound, 2 actions, hits for 1, 1 XP");
    }

    @Test
    void aBadKindNamesItsKey() {
        assertInvalid(
                () -> CLASSIC.withZombieKind("walker", ZombieKind.builder().build()), "zombieKinds.walker: is set by");
        assertInvalid(
                () -> CLASSIC.withZombieKind("Big One", ZombieKind.builder().build()), "zombieKinds: must be 1 to 60");
        assertInvalid(() -> CLASSIC.toBuilder().walkerShare(0).build(), "walkerShare: must be at least 1");
        assertInvalid(() -> ZombieKind.builder().woundLimit(0).build(), "woundLimit: must be from 1");
        assertInvalid(
                () -> position(
                        CLASSIC,
                        List.of(survivor("Ana", "street")),
                        Zombie.builder().id("z1").kind("brute").build()),
                "zombies[0].kind: 'brute' is not");
        assertInvalid(
                () -> position(
                        OUTBREAK,
                        List.of(survivor("Ana", "square")),
                        zombie("z1", "alley", 1).toBuilder().kind("runner").build()),
                "zombies[0].wounds: must be from 0 to 0");
    }

    @Test
    void theFighterDealsWithRunnersFirst() {
        assertThat(choiceAfter("spawn walker square; damage z1 1; spawn runner square"))
                .isEqualTo(command("attack Ana z2"));
        assertThat(choiceAfter("give Ana pistol; spawn walker alley; spawn runner alley"))
                .isEqualTo(command("attack Ana z2 pistol"));
        assertThat(choiceAfter("spawn runner alley; spawn brute alley")).isEqualTo(command("move Ana market"));
    }

    private static ZombicideAction choiceAfter(String commands) {
        return ZombicideRules.of(QUIET)
                .fighter()
                .decide(given(QUIET, commands).state(), Rng.lowest())
                .action();
    }
}
