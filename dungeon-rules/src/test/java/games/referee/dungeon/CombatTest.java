package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.withPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.EnemyAttacked;
import games.referee.dungeon.DungeonEvent.EnemyKilled;
import games.referee.dungeon.DungeonEvent.GameWon;
import games.referee.dungeon.DungeonEvent.PlayerAttacked;
import games.referee.dungeon.DungeonEvent.PlayerDied;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import games.referee.testkit.Scenario;
import org.junit.jupiter.api.Test;

class CombatTest {
    @Test
    void anyDiceAreThrownAsWrittenAndImprovedByAWeapon() {
        DungeonRules rules = DungeonRules.of(Dungeons.config("@/d>")
                .player(PlayerConfig.builder()
                        .attack(DiceExpression.of("2d20kl1"))
                        .build())
                .build());
        var blow =
                Dungeons.given(rules).after(Dungeons.RIGHT).withFaces(17, 4, 1).when(Dungeons.RIGHT);

        assertThat(DungeonNarrator.INSTANCE.narrateAll(blow.events()))
                .containsExactly(
                        "2d20kl1+1 comes up 5.",
                        "You attack the dummy: 5 against 1, 4 damage, it has 0 HP.",
                        "The dummy dies.");
        assertThat(rules.view(blow.state()).dice().get("player").get().attack()).hasToString("2d20kl1+1");
        assertThat(rules.restore(rules.snapshot(blow.state()))).isEqualTo(blow.state());
    }

    private static Blow blow(String attack, int attackRoll, String defence, int defenceRoll, int damage, int left) {
        return new Blow(Dice.of(attack), attackRoll, Dice.of(defence), defenceRoll, damage, left, false);
    }

    private static Blow back(Blow b) {
        return new Blow(b.attack(), b.attackRoll(), b.defence(), b.defenceRoll(), b.damage(), b.hpLeft(), true);
    }

    @Test
    void aSurvivorStrikesBackOnceAndTheAttackerStays() {
        DungeonState state = given("@r")
                .withFaces(3, 4, 2, 6, 1, 2, 1)
                .when(RIGHT)
                .thenEvents(
                        new PlayerAttacked(1, "rat", 1, 0, blow("2d6+2", 9, "1d6+1", 3, 6, 4)),
                        new EnemyAttacked(1, "rat", 1, 0, back(blow("1d6+3", 9, "2d6", 3, 6, 94))))
                .state();
        assertThat(state.position()).isEqualTo(new Position(0, 0));
        assertThat(state.hp()).isEqualTo(94);
    }

    @Test
    void aDefenceAsHighAsTheAttackOrHigherHealsNobody() {
        given("@s")
                .withFaces(1, 1, 8, 1, 1, 1, 2, 3)
                .when(RIGHT)
                .thenEvents(
                        new PlayerAttacked(1, "snake", 1, 0, blow("2d6+2", 4, "1d8+5", 13, 0, 25)),
                        new EnemyAttacked(1, "snake", 1, 0, back(blow("3d4+2", 5, "2d6", 5, 0, 100))));
    }

    @Test
    void anEnemyThatStepsIntoThePlayerAttacks() {
        given("@z|..")
                .withFaces(4, 4, 1, 1, 2, 2, 1)
                .when(WAIT)
                .thenEvents(
                        new PlayerWaited(),
                        new EnemyAttacked(1, "zombie", 1, 0, blow("2d4+2", 10, "2d6", 2, 8, 92)),
                        new PlayerAttacked(1, "zombie", 1, 0, back(blow("2d6+2", 6, "1d4+1", 2, 4, 16))));
    }

    @Test
    void aKilledEnemyIsRemovedAndItsCellIsFree() {
        given("@rd")
                .withFaces(6, 6, 1)
                .when(RIGHT)
                .thenEvents(
                        new PlayerAttacked(1, "rat", 1, 0, blow("2d6+2", 14, "1d6+1", 2, 12, 0)),
                        new EnemyKilled(1, "rat", 1, 0))
                .thenStatus(Status.ONGOING)
                .and()
                .when(RIGHT)
                .thenEvents(new PlayerMoved(Direction.RIGHT, 1, 0));
    }

    @Test
    void thePlayersDeathEndsTheTurnAtOnce() {
        DungeonRules rules = rules("r@r");
        Scenario.given(rules, withPlayer(rules, player -> player.hp(1)))
                .withFaces(2, 6, 1, 1)
                .when(WAIT)
                .thenEvents(
                        new PlayerWaited(),
                        new EnemyAttacked(1, "rat", 0, 0, blow("1d6+3", 9, "2d6", 2, 7, 0)),
                        new PlayerDied("rat"),
                        new DungeonEvent.GameLost(0))
                .thenStatus(Status.LOST);
    }

    @Test
    void withNoExitTheLastKillWins() {
        var win = given("$@d")
                .after(LEFT, RIGHT)
                .withRng(Rng.lowest())
                .when(RIGHT)
                .thenStatus(Status.WON);
        assertThat(win.events()).endsWith(new EnemyKilled(1, "dummy", 2, 0), new GameWon(10));
    }

    @Test
    void aCounterattackCanWin() {
        given("@r").withFaces(4, 1, 6, 6, 6, 6, 1).when(WAIT).thenStatus(Status.WON);
    }

    @Test
    void theLastKillDoesNotWinWhereThereIsAnExitOrAnotherFloorHasEnemies() {
        given("@d>").withRng(Rng.lowest()).when(RIGHT).thenStatus(Status.ONGOING);
        given("d@>", "<d")
                .withRng(Rng.lowest())
                .after(RIGHT)
                .when(RIGHT)
                .thenStatus(Status.ONGOING)
                .and()
                .after(RIGHT, LEFT, LEFT)
                .when(LEFT)
                .thenStatus(Status.WON);
    }
}
