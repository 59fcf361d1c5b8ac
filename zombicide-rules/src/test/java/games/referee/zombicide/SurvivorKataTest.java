package games.referee.zombicide;

import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.GameLost;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of the Zombie Survivor kata, in its order. */
class SurvivorKataTest {
    private static final ZombicideConfig KATA =
            ZombicideRules.ruleSet().presets().get("survivor-kata").get().toBuilder()
                    .startedAt(Option.some(1_000L))
                    .build();
    private static final String FIVE_ITEMS =
            "give Ana axe; give Ana pistol; give Ana food; give Ana food; give Ana frying-pan;";

    private static Survivor anaAfter(String commands) {
        return ana(given(KATA, commands).state());
    }

    @Test
    void aSurvivorHasANameNoWoundsAndThreeActionsATurn() {
        assertThat(Survivor.of("Bo", KATA))
                .extracting(Survivor::name, Survivor::wounds, Survivor::actionsLeft)
                .containsExactly("Bo", 0, 3);
        given(KATA, "spend Ana; spend Ana; spend Ana")
                .when(command("search Ana"))
                .thenRejected("no-actions-left");
    }

    @Test
    void theSecondWoundKillsAndMoreAreIgnored() {
        assertThat(anaAfter("wound Ana").isAlive()).isTrue();
        assertThat(anaAfter("wound Ana; wound Ana").isAlive()).isFalse();
        assertThat(anaAfter("join Bo; wound Ana 5; wound Ana").wounds()).isEqualTo(2);
    }

    @Test
    void fiveItemsAreCarriedWithTwoInHand() {
        assertThat(anaAfter(FIVE_ITEMS).hands()).containsExactly("axe", "pistol");
        assertThat(anaAfter(FIVE_ITEMS).reserve()).hasSize(3);
        given(KATA, FIVE_ITEMS).when(command("give Ana food")).thenRejected("inventory-full");
    }

    @Test
    void aWoundTakesRoomForOneItemWhichMustBeDiscarded() {
        assertThat(anaAfter("wound Ana").capacity()).isEqualTo(4);
        assertThat(anaAfter(FIVE_ITEMS + "wound Ana").owed()).containsExactly(new Owed.Discard("Ana", 1));
        assertThat(anaAfter(FIVE_ITEMS + "wound Ana; discard Ana food").owed()).isEmpty();
    }

    @Test
    void survivorsJoinAtAnyTimeUnderNamesOfTheirOwn() {
        given(KATA, "end-round; join Bo").when(command("join Bo")).thenRejected("duplicate-name");
    }

    @Test
    void theGameEndsWhenAllHaveDied() {
        given(KATA, "join Bo")
                .when(command("wound Ana 2"))
                .thenStatus(Status.ONGOING)
                .and()
                .when(command("wound Bo 2"))
                .thenStatus(Status.LOST);
    }

    @Test
    void aKillIsWorthOneXp() {
        assertThat(anaAfter("").xp()).isZero();
        assertThat(anaAfter("attack Ana z1; attack Ana z1").xp()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"6, BLUE", "7, YELLOW", "18, YELLOW", "19, ORANGE", "42, ORANGE", "43, RED", "149, RED"})
    void levelsComeOnPassingTheirMarks(int xp, Level level) {
        assertThat(anaAfter("award Ana " + xp).level()).isEqualTo(level);
    }

    @Test
    void theGameIsAtTheLevelOfTheHighestLivingSurvivor() {
        assertThat(List.of("", "award Bo 7; award Ana 19", "award Bo 7; award Ana 19; wound Ana 2")
                        .map(commands ->
                                given(KATA, "join Bo;" + commands).state().level()))
                .containsExactly(Level.BLUE, Level.ORANGE, Level.YELLOW);
    }

    @Test
    void theHistoryBeginsWithTheTimeAndNotesAllThatMatters() {
        var history =
                given(KATA, "give Ana axe; award Ana 7; wound Ana 2").state().history();

        assertThat(history.head().time()).containsExactly(1_000L);
        assertThat(history.map(HistoryEntry::event))
                .containsExactly(
                        new GameStarted(),
                        new SurvivorJoined("Ana", "street"),
                        new ItemGained("Ana", "axe", true),
                        new LevelledUp("Ana", Level.YELLOW),
                        new SkillUnlocked("Ana", "plus-one-action"),
                        new GameLevelChanged(Level.BLUE, Level.YELLOW),
                        new SurvivorWounded("Ana", 2, 2),
                        new SurvivorDied("Ana"),
                        new GameLost());
    }

    @Test
    void theTreeHasOneYellowTwoOrangeAndThreeRedSkills() {
        assertThat(anaAfter("").skillTree().potential()).hasSize(6);
        assertThat(anaAfter("award Ana 7").skillTree().unlocked()).containsExactly("plus-one-action");
        assertThat(anaAfter("award Ana 19").skillTree().options()).hasSize(2);
        assertThat(anaAfter("award Ana 43; choose Ana hidden-treasure")
                        .skillTree()
                        .options())
                .hasSize(3);
    }

    @Test
    void skillsGiveAFourthActionAndASixthItem() {
        assertThat(anaAfter("award Ana 7; end-round").actionsLeft()).isEqualTo(4);
        assertThat(anaAfter("award Ana 19; choose Ana hidden-treasure").capacity())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource({"43, 3", "50, 3", "60, 3", "61, 4", "85, 4", "86, 5", "128, 5", "129, 6"})
    void pastRedTheTreeIsGoneThroughAgain(int xp, int unlocks) {
        SkillTree tree = anaAfter("award Ana " + xp).skillTree();

        assertThat(tree.unlocked().size() + tree.queued().size()).isEqualTo(unlocks);
    }
}
