package games.referee.tank;

import games.referee.core.Narrator;
import games.referee.core.Text;
import games.referee.tank.play.Body;
import games.referee.tank.play.HostActions;
import games.referee.tank.text.Board;

/** Events in English. Enemies' shots and shells that change nothing come many times a second, and are not told. */
public final class TankNarrator implements Narrator<TankEvent> {
    /** The one instance. */
    public static final TankNarrator INSTANCE = new TankNarrator();

    private TankNarrator() {}

    @Override
    public String narrate(TankEvent event) {
        if (event instanceof TankEvent.PlayerSpawned e) {
            return "Player " + e.player() + " rolls out with " + Board.lives(e.lives()) + ".";
        } else if (event instanceof TankEvent.EnemySpawned e) {
            return "Enemy " + enemy(e.kind(), e.enemy()) + " appears.";
        } else if (event instanceof TankEvent.ShellFired e && Body.isPlayer(e.owner())) {
            return "Player " + e.owner() + " fires " + Text.nameOf(e.facing()) + ".";
        } else if (event instanceof TankEvent.BlockHit e) {
            return "The block at " + e.column() + "," + e.row() + " cracks.";
        } else if (event instanceof TankEvent.BlockDestroyed e) {
            return "The block at " + e.column() + "," + e.row() + " crumbles.";
        } else if (event instanceof TankEvent.BaseDestroyed e) {
            return "The base at " + e.column() + "," + e.row() + " is destroyed.";
        } else if (event instanceof TankEvent.CellChanged e) {
            return "The cell at " + e.column() + "," + e.row() + " is now " + Text.printable(e.kind()) + ".";
        } else if (event instanceof TankEvent.CellEntered e) {
            return (Body.isPlayer(e.tank()) ? "Player " : "Enemy ") + e.tank() + " drives onto the "
                    + Text.printable(e.kind()) + " at " + e.column() + "," + e.row() + ".";
        } else if (event instanceof TankEvent.ShellsCollided) {
            return "Two shells destroy each other.";
        } else if (event instanceof TankEvent.ShellAbsorbed e) {
            return "Player " + e.player() + "'s shield absorbs "
                    + (e.shell() == HostActions.HOST ? "the damage." : "a shell.");
        } else if (event instanceof TankEvent.PlayerHit e && e.hp() > 0) {
            return "Player " + e.player() + " is hit: " + e.hp() + " HP left.";
        } else if (event instanceof TankEvent.PlayerDestroyed e) {
            return "Player " + e.player() + " is destroyed: " + Board.lives(e.lives()) + " left.";
        } else if (event instanceof TankEvent.EnemyHit e && e.hp() > 0) {
            return "Enemy " + enemy(e.kind(), e.enemy()) + " is hit: " + e.hp() + " HP left.";
        } else if (event instanceof TankEvent.EnemyDestroyed e && e.player() == HostActions.HOST) {
            return "Enemy " + enemy(e.kind(), e.enemy()) + " is destroyed" + points(e.points());
        } else if (event instanceof TankEvent.EnemyDestroyed e) {
            return "Player " + e.player() + " destroys enemy " + enemy(e.kind(), e.enemy()) + points(e.points());
        } else if (event instanceof TankEvent.PowerUpDropped e) {
            return "It leaves a " + Text.nameOf(e.kind()) + ".";
        } else if (event instanceof TankEvent.PowerUpCollected e) {
            return "Player " + e.player() + " picks up the " + Text.nameOf(e.kind()) + points(e.points());
        } else if (event instanceof TankEvent.PowerUpExpired e) {
            return "The " + Text.nameOf(e.kind()) + " on the field fades away.";
        } else if (event instanceof TankEvent.CustomPowerUpDropped e) {
            return "The power-up " + Text.quote(e.kind()) + " is left on the field.";
        } else if (event instanceof TankEvent.CustomPowerUpCollected e) {
            return "Player " + e.player() + " picks up the " + Text.printable(e.kind()) + points(e.points());
        } else if (event instanceof TankEvent.CustomPowerUpExpired e) {
            return "The " + Text.printable(e.kind()) + " on the field fades away.";
        } else if (event instanceof TankEvent.PlayerWon e) {
            return "Player " + e.player() + " wins.";
        } else if (event instanceof TankEvent.ShieldEnded e) {
            return "Player " + e.player() + "'s shield is gone.";
        } else if (event instanceof TankEvent.FreezeEnded) {
            return "The enemies thaw.";
        } else if (event instanceof TankEvent.LevelStarted e) {
            return "Level " + e.level()
                    + (e.name().isEmpty() ? " begins." : " begins: " + Text.printable(e.name()) + ".");
        } else if (event instanceof TankEvent.LevelCleared e) {
            return "Level " + e.level() + " is cleared.";
        } else if (event instanceof TankEvent.WaveStarted e) {
            return "Wave " + e.wave() + " is coming: " + e.enemies() + (e.enemies() == 1 ? " enemy." : " enemies.");
        } else if (event instanceof TankEvent.WaveCleared e) {
            return "Wave " + e.wave() + " is beaten.";
        } else if (event instanceof TankEvent.Paused) {
            return "Paused.";
        } else if (event instanceof TankEvent.Resumed) {
            return "Resumed.";
        } else if (event instanceof TankEvent.GameWon e) {
            return "You win, with " + e.score() + " points.";
        } else if (event instanceof TankEvent.GameLost e) {
            return "You lose, with " + e.score() + " points.";
        } else if (event instanceof TankEvent.GameDrawn e) {
            return "The battle can go on no longer. It ends with " + e.score() + " points.";
        } else if (event instanceof TankEvent.GameAbandoned e) {
            return "You quit, with " + e.score() + " points.";
        }
        return "";
    }

    private static String enemy(String kind, int id) {
        return id + " (" + Text.printable(kind) + ")";
    }

    private static String points(int points) {
        return " for " + points + (points == 1 ? " point." : " points.");
    }
}
