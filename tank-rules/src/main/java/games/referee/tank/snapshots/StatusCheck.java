package games.referee.tank.snapshots;

import games.referee.core.Require;
import games.referee.core.Status;
import games.referee.tank.TankSnapshot;
import games.referee.tank.config.Limits;
import games.referee.tank.play.Rulebook;

/** Holds a snapshot's status against its lives, enemies and clock. */
final class StatusCheck {
    private StatusCheck() {}

    static void require(TankSnapshot snapshot, Rulebook rulebook) {
        Status.Kind status = snapshot.status();
        boolean isVersus = rulebook.config().versus();
        Require.range("winningSide", snapshot.winningSide(), 0, isVersus && status == Status.Kind.WON ? 1 : 0);
        Require.that(
                !isVersus || status != Status.Kind.LOST, "status", "is never lost in versus, where one player wins");
        if (snapshot.endedEarly()) {
            Require.that(
                    status != Status.Kind.ONGOING && status != Status.Kind.ABANDONED,
                    "endedEarly",
                    "must be false unless the game is won, lost or drawn");
        } else if (isVersus) {
            requireVersus(snapshot);
        } else {
            requireCooperative(snapshot, rulebook);
        }
        Require.that(
                status == Status.Kind.ONGOING || !snapshot.paused(), "paused", "must be false once the game is over");
    }

    private static void requireVersus(TankSnapshot snapshot) {
        int out = snapshot.players().count(player -> player.lives() == 0);
        Require.that(
                (out == 1) == (snapshot.status() == Status.Kind.WON),
                "status",
                "must be won when one player has no life left, and only then");
        Require.that(
                out != 1 || snapshot.players().get(snapshot.winningSide()).lives() > 0,
                "winningSide",
                "must be the side that has a life left");
        Require.that(
                out == 1 || (out == 2 || isSpent(snapshot)) == (snapshot.status() == Status.Kind.DRAWN),
                "status",
                "must be drawn when no life is left, or tick or nextId has reached " + Limits.COUNTER
                        + ", and only then");
    }

    private static void requireCooperative(TankSnapshot snapshot, Rulebook rulebook) {
        Status.Kind status = snapshot.status();
        boolean isOut = snapshot.players().forAll(player -> player.lives() == 0);
        boolean isClear = snapshot.enemies().isEmpty() && snapshot.enemiesWaiting() == 0;
        Require.that(
                isOut == (status == Status.Kind.LOST),
                "status",
                "must be lost when no player has a life left, and only then");
        Require.that(
                status != Status.Kind.WON || (isClear && snapshot.level() == rulebook.lastLevel()),
                "status",
                "can be won only when the last level has no enemy left");
        Require.that(
                isOut || status == Status.Kind.WON || isSpent(snapshot) == (status == Status.Kind.DRAWN),
                "status",
                "must be drawn when tick or nextId has reached " + Limits.COUNTER + ", and only then");
        Require.that(status != Status.Kind.ONGOING || !isClear, "enemies", "must not be empty while the game goes on");
    }

    private static boolean isSpent(TankSnapshot snapshot) {
        return Math.max(snapshot.tick(), snapshot.nextId()) >= Limits.COUNTER;
    }
}
