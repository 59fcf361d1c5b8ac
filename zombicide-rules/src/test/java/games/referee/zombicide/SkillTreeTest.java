package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.ENDLESS;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.zombicide.ZombicideEvent.GameWon;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillChoiceOwed;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.XpGained;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkillTreeTest {
    private static SkillTree at(ZombicideConfig config, int xp) {
        return SkillTree.of("Ana", config).award(xp).get().value();
    }

    private static SkillTree settled(SkillTree tree) {
        return tree.options().isEmpty()
                ? tree
                : settled(tree.choose(tree.options().last()).get().value());
    }

    @ParameterizedTest
    @CsvSource({
        "5, BLUE, 0",
        "6, YELLOW, 1",
        "17, YELLOW, 1",
        "18, ORANGE, 2",
        "41, ORANGE, 2",
        "42, RED, 3",
        "49, RED, 3",
        "50, RED, 3",
        "60, RED, 3",
        "61, RED, 4",
        "85, RED, 4",
        "86, RED, 5",
        "128, RED, 5",
        "129, RED, 6",
        "1000000, RED, 6"
    })
    void eachMarkAndOneBelowIt(int xp, Level level, int skills) {
        SkillTree tree = at(CLASSIC, xp);
        assertThat(tree.level()).isEqualTo(level);
        assertThat(tree.unlocked().size() + tree.queued().size()).isEqualTo(skills);
        assertThat(settled(tree).unlocked()).hasSize(skills);
        assertThat(settled(tree).potential()).hasSize(6 - skills);
    }

    @ParameterizedTest
    @CsvSource({
        "6, BLUE, 0",
        "7, YELLOW, 1",
        "18, YELLOW, 1",
        "19, ORANGE, 2",
        "42, ORANGE, 2",
        "43, RED, 3",
        "60, RED, 3",
        "61, RED, 4"
    })
    void kataLevelsUpOnPassingTheFirstThreeMarks(int xp, Level level, int skills) {
        SkillTree tree = settled(at(ZombicideConfig.kata(), xp));
        assertThat(tree.level()).isEqualTo(level);
        assertThat(tree.unlocked()).hasSize(skills);
    }

    @Test
    void unlocksQueueInTheOrderOfTheirMarks() {
        Change<SkillTree> all = SkillTree.of("Ana").award(129).get();
        assertThat(all.value().queued()).containsExactly(Level.ORANGE, Level.RED, Level.ORANGE, Level.RED, Level.RED);
        Change<SkillTree> end = all.then(tree -> tree.choose("hidden-treasure"))
                .get()
                .then(tree -> tree.choose("plus-one-life"))
                .get()
                .then(tree -> tree.choose("plus-one-hand"))
                .get();
        assertThat(end.events())
                .containsExactly(
                        new XpGained("Ana", 129, 129),
                        new LevelledUp("Ana", Level.YELLOW),
                        new SkillUnlocked("Ana", "plus-one-action"),
                        new LevelledUp("Ana", Level.ORANGE),
                        new SkillChoiceOwed("Ana", Level.ORANGE, List.of("plus-one-damage", "hidden-treasure")),
                        new LevelledUp("Ana", Level.RED),
                        new SkillUnlocked("Ana", "hidden-treasure"),
                        new SkillChoiceOwed(
                                "Ana", Level.RED, List.of("plus-one-move", "plus-one-hand", "plus-one-life")),
                        new SkillUnlocked("Ana", "plus-one-life"),
                        new SkillUnlocked("Ana", "plus-one-damage"),
                        new SkillChoiceOwed("Ana", Level.RED, List.of("plus-one-move", "plus-one-hand")),
                        new SkillUnlocked("Ana", "plus-one-hand"),
                        new SkillUnlocked("Ana", "plus-one-move"));
    }

    @Test
    void aMarkQueuesNothingWhenItsLevelsSkillsAreAllSpokenFor() {
        var marks = List.of(new Mark(1, Level.ORANGE), new Mark(2, Level.ORANGE), new Mark(3, Level.ORANGE));
        assertThat(at(CLASSIC.toBuilder().marks(marks).build(), 3).queued()).hasSize(2);
    }

    @Test
    void theSecondLapsYellowIsOnTheTrack() {
        assertThat(at(CLASSIC, 49).nextMark()).containsExactly(new Mark(50, Level.YELLOW));
        assertThat(at(CLASSIC, 129).nextMark()).isEmpty();
    }

    @Test
    void aTreeRejectsWhatTheGameRejects() {
        assertThat(SkillTree.of("Ana").award(0).getLeft().code()).isEqualTo("amount-out-of-range");
        assertThat(at(CLASSIC, 18).choose("plus-one-life").getLeft().code()).isEqualTo("wrong-skill-level");
    }

    @Test
    void treesAreValues() {
        assertThat(at(CLASSIC, 7))
                .isEqualTo(at(CLASSIC, 3).award(4).get().value())
                .hasSameHashCodeAs(at(CLASSIC, 7))
                .isNotEqualTo(at(CLASSIC, 8))
                .doesNotHaveSameHashCodeAs(at(CLASSIC, 8))
                .hasToString("SkillTree[Ana, xp=7, unlocked=[plus-one-action]]");
        assertThat(at(CLASSIC, 18)).isNotEqualTo(settled(at(CLASSIC, 18)));
    }

    @Test
    void theGameIsWonAtOneHundredAndFiftyWhateverIsOwed() {
        var winning = given(COMPANION, "")
                .when(command("award Ana 149"))
                .thenStatus(Status.ONGOING)
                .and();
        winning.when(command("award Ana 1"))
                .thenEvents(new XpGained("Ana", 1, 150), new GameWon("Ana"))
                .thenStatus(Status.WON);
        given(ENDLESS, "").when(command("award Ana 1000000")).thenStatus(Status.ONGOING);
    }

    @Test
    void xpStopsAtTheTopOfAnInt() {
        given(ENDLESS, "award Ana 1000000;".repeat(2147))
                .when(command("award Ana 1000000"))
                .thenEvents(new XpGained("Ana", 483_647, Integer.MAX_VALUE))
                .and()
                .when(command("award Ana 1"))
                .thenEvents();
    }
}
