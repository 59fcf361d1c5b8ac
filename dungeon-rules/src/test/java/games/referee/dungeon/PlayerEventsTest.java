package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.only;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Rng;
import games.referee.core.Text;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent.EnemyAppeared;
import games.referee.dungeon.DungeonEvent.EnemyAttacked;
import games.referee.dungeon.DungeonEvent.EnemyKilled;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.EnemyVanished;
import games.referee.dungeon.DungeonEvent.GameStarted;
import games.referee.dungeon.DungeonEvent.PlayerAttacked;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import games.referee.dungeon.DungeonEvent.StairsTaken;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class PlayerEventsTest {
    private static Seq<DungeonEvent> seen(DungeonRules rules, DungeonAction action, int... faces) {
        var turn = given(rules).withFaces(faces).when(action);
        return rules.playerEvents(start(rules), turn.events(), turn.state());
    }

    @Test
    void theStartShowsOnlyWhatIsInSight() {
        DungeonRules rules = rules("z......@.r");
        var start = rules.start(Rng.faces());
        assertThat(rules.playerEvents(start.state(), start.events(), start.state()))
                .containsExactly(new GameStarted(7, 0, 100), new EnemyAppeared(1, "rat", 9, 0, 10));
    }

    @Test
    void movesInSightHaveTheViewsIdsAndOthersAreLeftOut() {
        assertThat(seen(rules("r.......@.r."), WAIT, 2, 2))
                .containsExactly(new PlayerWaited(), new EnemyMoved(1, Direction.RIGHT, 11, 0));
    }

    @Test
    void anEnemyThatCrossesTheEdgeOfSightShowsOnlyItsVisibleCell() {
        assertThat(seen(rules("r.....@....r."), WAIT, 2, 2))
                .containsExactly(
                        new PlayerWaited(), new EnemyVanished(1, "rat", 11, 0), new EnemyAppeared(2, "rat", 1, 0, 10));
    }

    @Test
    void anEnemyThatKeepsJustOutOfSightIsNeverMentioned() {
        assertThat(seen(rules("@.....r."), RIGHT, 2)).containsExactly(new PlayerMoved(Direction.RIGHT, 1, 0));
    }

    @Test
    void stairsSwapOneFloorsEnemiesForAnothers() {
        assertThat(seen(rules("@>r", "<z"), RIGHT))
                .containsExactly(
                        new PlayerMoved(Direction.RIGHT, 1, 0),
                        new EnemyVanished(1, "rat", 2, 0),
                        new StairsTaken(StairsKind.DOWN, 2, 0, 0),
                        new EnemyAppeared(2, "zombie", 1, 0, 20));
    }

    @Test
    void anAttackerOutOfTheDarkAppearsBeforeItStrikesEvenIfItDies() {
        DungeonRules rules = DungeonRules.of(config("d..@.r").sightRadius(1).build());
        Seq<DungeonEvent> events = seen(rules, RIGHT, 4, 1, 6, 6, 6, 6, 1);
        assertThat(events.map(Text::nameOf))
                .containsExactly("player-moved", "enemy-appeared", "enemy-attacked", "player-attacked", "enemy-killed");
        assertThat(events).contains(new EnemyAppeared(1, "rat", 5, 0, 10), new EnemyKilled(1, "rat", 5, 0));
        assertThat(only(EnemyAttacked.class, events).head().id()).isEqualTo(1);
        assertThat(only(PlayerAttacked.class, events).head().id()).isEqualTo(1);
    }
}
