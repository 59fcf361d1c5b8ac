package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.play;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Status;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelProblem;
import games.referee.core.level.LevelText;
import games.referee.dungeon.DungeonEvent.CellChanged;
import games.referee.dungeon.DungeonEvent.GoalMet;
import games.referee.dungeon.DungeonEvent.StairsTaken;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class GoalsTest {
    private static DungeonRules goal(Goal goal, String... floors) {
        return DungeonRules.of(
                config(floors).goal(goal).stairsOptional(true).sightRadius(1).build());
    }

    private static Seq<String> warnings(Goal goal, String... floors) {
        return DungeonLevels.read(
                        DungeonConfig.builder().goal(goal).build(),
                        List.of(floors).map(floor -> LevelText.of("f", floor.replace('|', '\n'))),
                        Legend.STANDARD)
                .get()
                .warnings()
                .map(LevelProblem::message);
    }

    @Test
    void aFloorWithNoStairsIsRefusedWithTheNameOfTheSetting() {
        assertRefused("stairsOptional=true", () -> config("@d", "@d").build());
    }

    @Test
    void theLastKillLeadsDownAndLeavesStairsForTheWayBack() {
        DungeonRules rules = goal(Goal.KILL, "@d", "<.d");
        var below = play(rules, "right");
        assertThat(below.events())
                .endsWith(
                        new GoalMet(Goal.KILL, 1),
                        new CellChanged(0, 0, "down"),
                        new StairsTaken(StairsKind.DOWN, 2, 0, 0));

        assertThat(play(rules, "right", "right", "left", "wait").state().floor())
                .isOne();
        assertThat(play(rules, "right", "right", "left", "right", "left")
                        .state()
                        .floor())
                .isEqualTo(2);
        assertThat(play(rules, "right", "right", "right").status()).isEqualTo(Status.WON);
    }

    @Test
    void seeingTheLastCellThatCanBeWalkedToLeadsDownOrWins() {
        DungeonRules rules = goal(Goal.EXPLORE, "@..d#.", "@..");
        assertThat(play(rules, "right").state().floor()).isOne();
        assertThat(play(rules, "right", "right").state().floor()).isEqualTo(2);
        assertThat(play(rules, "right", "right", "wait").status()).isEqualTo(Status.ONGOING);
        assertThat(play(rules, "right", "right", "right").status()).isEqualTo(Status.WON);
    }

    @Test
    void killingDoesNotMeetTheGoalOfExploring() {
        assertThat(play(goal(Goal.EXPLORE, "@d..."), "right").status()).isEqualTo(Status.ONGOING);
    }

    @Test
    void whatIsBehindALockMustBeSeenOnlyIfTheKeyCanBeHad() {
        assertThat(play(goal(Goal.EXPLORE, "@(=.."), "right").status()).isEqualTo(Status.ONGOING);
        assertThat(play(goal(Goal.EXPLORE, "@.=.("), "right").status()).isEqualTo(Status.WON);
    }

    @Test
    void aLevelThatTakesTooMuchKillingIsToldOfTheOtherGoal() {
        String snakes = "@.sssssssss";
        assertThat(warnings(Goal.KILL, snakes).single()).contains("goal=explore");
        assertThat(warnings(Goal.EXPLORE, snakes)).isEmpty();
        assertThat(warnings(Goal.KILL, snakes + ">")).isEmpty();
        assertThat(warnings(Goal.KILL, "@.rrrrrrrrrrrz")).isEmpty();
    }

    @Test
    void stairsBehindALockWithNoKeyInReachAreWarnedOf() {
        assertThat(warnings(Goal.KILL, "@=>").single()).contains("locked door");
        assertThat(warnings(Goal.KILL, "@=(>").single()).contains("locked door");
        assertThat(warnings(Goal.KILL, "@(=>")).isEmpty();
        assertThat(warnings(Goal.KILL, "@(>", "<=>")).isEmpty();
    }
}
