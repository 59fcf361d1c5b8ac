package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Mistake;
import games.referee.core.Rejection;
import games.referee.core.Status;
import games.referee.testkit.Scenario;
import games.referee.zombicide.ZombicideEvent.GameEnded;
import games.referee.zombicide.ZombicideEvent.SkillChoiceOwed;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideEvent.ZombieArrived;
import games.referee.zombicide.ZombicideEvent.ZombieDamaged;
import games.referee.zombicide.ZombicideEvent.ZombieFell;
import games.referee.zombicide.ZombicideEvent.ZombieIdentified;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieRemoved;
import games.referee.zombicide.ZombicideRejection.TooManyZombies;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostActionsTest {
    private static final ZombicideConfig OUTBREAK = ZombicideConfig.outbreak();

    @Test
    void aSpawnThrowsNoDieAndStopsAtTheCap() {
        given(OUTBREAK, "")
                .when(command("spawn Brute market"))
                .thenEvents(new ZombieArrived("z3", "market"), new ZombieIdentified("z3", "brute"));
        given(CLASSIC, "").when(command("spawn walker street")).thenEvents(new ZombieArrived("z3", "street"));
        given(CLASSIC.toBuilder().maxZombies(2).build(), "")
                .when(command("spawn walker street"))
                .thenRejected(new TooManyZombies(2));
    }

    @Test
    void aSpawnIsRefusedWhenTheIdsHaveRunOut() {
        var rules = ZombicideRules.standard();
        var last = rules.snapshot(given(CLASSIC, "").state()).toBuilder()
                .zombiesArrived(Integer.MAX_VALUE)
                .build();

        Scenario.given(rules, rules.restore(last))
                .when(command("spawn walker street"))
                .thenRejected("too-many-zombies");
    }

    @Test
    void damageStopsAtDeathAndEarnsXpOnlyForWhoeverIsNamed() {
        var game = given(CLASSIC, "");

        game.when(command("damage z1 1")).thenEvents(new ZombieDamaged("z1", 1, 1));
        game.when(command("damage z1 2147483647"))
                .thenEvents(new ZombieDamaged("z1", 2, 2), new ZombieFell("z1", "walker", "street"));
        game.when(command("damage z1 2 ana"))
                .thenEvents(new ZombieDamaged("z1", 2, 2), new ZombieKilled("z1", "Ana"), new XpGained("Ana", 1, 1))
                .thenStateSatisfies(
                        state -> assertThat(ana(state).actionsLeft()).isEqualTo(3));
    }

    @Test
    void aRemovedZombieIsNoKill() {
        given(CLASSIC, "")
                .when(command("remove Z1"))
                .thenEvents(new ZombieRemoved("z1"))
                .thenStateSatisfies(
                        state -> assertThat(state.zombies().map(Zombie::id)).containsExactly("z2"));
    }

    @Test
    void aGrantedSkillWorksAtOnceAndUsesUpNoMark() {
        var survivor = ana(given(CLASSIC, "grant Ana plus-one-action; grant Ana hidden-treasure")
                .state());

        assertThat(List.of(survivor.actionsLeft(), survivor.capacity(), survivor.xp()))
                .containsExactly(4, 8, 0);
        assertThat(survivor.award(18).get().value().skillTree().unlocked())
                .containsExactly("plus-one-damage", "plus-one-action", "hidden-treasure");
        assertThat(Survivor.of("Ana").grant("plus-one-life").get().value().woundLimit())
                .isEqualTo(4);
        assertThat(SkillTree.of("Ana").grant("plus-one-life").get().value().unlocked())
                .containsExactly("plus-one-life");
    }

    @Test
    void aGrantNarrowsAnOwedChoiceAndMaySettleIt() {
        given(CLASSIC, "award Ana 61; choose Ana hidden-treasure")
                .when(command("grant Ana plus-one-move"))
                .thenEvents(
                        new SkillUnlocked("Ana", "plus-one-move"),
                        new SkillChoiceOwed("Ana", Level.RED, List.of("plus-one-hand", "plus-one-life")));
        given(CLASSIC, "award Ana 61")
                .when(command("grant Ana hidden-treasure"))
                .thenStateSatisfies(
                        state -> assertThat(ana(state).skillTree().queued()).containsExactly(Level.RED))
                .thenStateSatisfies(ZombicideRules.standard()::validate);
    }

    @ParameterizedTest
    @CsvSource({"end won, true", "end lost, false"})
    void theHostEndsTheGameWhateverIsOwed(String line, boolean won) {
        given(CLASSIC, "award Ana 18")
                .when(command(line))
                .thenEvents(new GameEnded(won))
                .thenStatus(won ? Status.WON : Status.LOST)
                .thenStateSatisfies(ZombicideRules.standard()::validate)
                .and()
                .when(command("remove z1"))
                .thenRejected("game-over");
    }

    @ParameterizedTest
    @CsvSource({
        "spawn ghoul square, unknown-kind, true",
        "spawn brute moon, unknown-zone, true",
        "grant Ana flight, unknown-skill, true",
        "damage z1 0, amount-out-of-range, true",
        "damage z9 1, unknown-zombie, false",
        "damage z1 1 Cy, unknown-survivor, false",
        "damage z1 1 Bo, survivor-dead, false",
        "remove z9, unknown-zombie, false",
        "grant Bo plus-one-life, survivor-dead, false",
        "grant Ana plus-one-action, skill-already-unlocked, false"
    })
    void aRefusalIsTypedAndIsAMistakeIfNoStateAvoidsIt(String line, String code, boolean isMistake) {
        var state = given(OUTBREAK, "join Bo; wound Bo 3; award Ana 6").state();
        Rejection refusal =
                ZombicideRules.of(OUTBREAK).check(state, command(line)).get();

        assertThat(refusal.code()).isEqualTo(code);
        assertThat(refusal instanceof Mistake).isEqualTo(isMistake);
    }

    @Test
    void theNewsIsTold() {
        assertThat(List.<ZombicideEvent>of(
                                new ZombieIdentified("z3", "ogre"),
                                new ZombieDamaged("z3", 4, 4),
                                new ZombieFell("z3", "ogre", "market"),
                                new ZombieRemoved("z1"),
                                new GameEnded(false))
                        .map(ZombicideNarrator.INSTANCE::narrate))
                .containsExactly(
                        "Zombie z3 is an ogre.",
                        "Zombie z3 takes 4 wounds, and has 4.",
                        "The ogre z3 falls at the market.",
                        "Zombie z1 is taken off the board.",
                        "The host ends the game: it is lost.");
    }
}
