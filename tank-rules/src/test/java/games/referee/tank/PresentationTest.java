package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.grid.Direction;
import games.referee.tank.text.Board;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import org.junit.jupiter.api.Test;

class PresentationTest {
    @Test
    void theBoardShowsTheFieldAndTheStatus() {
        Arena arena = new Arena("%.OO.", "%S...")
                .enemy("heavy", 450, 50, Direction.LEFT)
                .ownShell(150, 50, Direction.RIGHT, 16)
                .powerUp(PowerUpKind.BOMB, 350, 150)
                .player(1, b -> b.star(true).shieldTicks(4))
                .player(2, b -> b.hp(0).lives(1).respawnTicks(12))
                .set(b -> b.tick(3_900)
                        .score(300)
                        .paused(true)
                        .freezeTicks(8)
                        .wornBlocks(Vector.of(new WornBlock(2, 0, 1))));
        assertThat(Board.draw(arena.rules().view(arena.state()), arena.rules().config()))
                .startsWith("""
                Level 1: Allotments   Time 1:05 (tick 3900)   Score 300   Enemies 2, frozen for 8   PAUSED
                Player 1: 3 lives, at 50,50 facing up, loaded, shield for 4, star
                Player 2: 1 life, returns in 12
                +----------+
                |1^* ooOOE<|
                |% ~~. +b. |
                |XXXXXXXXXX|
                |Ev. . . . |
                +----------+
                """);
    }

    @Test
    void theNarratorTellsWhatMattersAndSkipsTheNoise() {
        Seq<TankEvent> events = Vector.of(
                new TankEvent.ShellFired(9, 3, 0, 0, Direction.UP),
                new TankEvent.ShellReachedEdge(9, 0, 0),
                new TankEvent.EnemyHit(3, "heavy", 8, 0, 0, 1),
                new TankEvent.EnemyHit(3, "heavy", 10, 0, 0, 0),
                new TankEvent.EnemyDestroyed(3, "heavy", 2, 0, 0, 400),
                new TankEvent.PowerUpDropped(11, PowerUpKind.STAR, 0, 0),
                new TankEvent.PlayerDestroyed(1, 0, 0, 1),
                new TankEvent.WaveStarted(2, 6));
        assertThat(TankNarrator.INSTANCE.narrateAll(events))
                .containsExactly(
                        "Enemy 3 (heavy) is hit: 1 HP left.",
                        "Player 2 destroys enemy 3 (heavy) for 400 points.",
                        "It leaves a star.",
                        "Player 1 is destroyed: 1 life left.",
                        "Wave 2 is coming: 6 enemies.");
    }
}
