package games.referee.zombicide.play;

import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.config.Town;

/** A zombie in play. Its zone is an index of the {@link Town}. */
public record ZombieState(String id, String kindName, ZombieKind kind, int zone, int wounds, boolean stunned) {
    static String idOf(int number) {
        return "z" + number;
    }

    /** The number in an id such as {@code z12}, or 0 if it is not one. */
    public static int numberOf(String id) {
        try {
            int number = Integer.parseInt(id.replace("z", ""));
            return id.equals(idOf(number)) ? Math.max(number, 0) : 0;
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    public int woundsToKill() {
        return kind.woundLimit() - wounds;
    }

    boolean isWalker() {
        return kindName.equals(ZombieKind.WALKER);
    }

    ZombieState withZone(int to) {
        return new ZombieState(id, kindName, kind, to, wounds, stunned);
    }

    ZombieState withHarm(int total, boolean isStunned) {
        return new ZombieState(id, kindName, kind, zone, total, isStunned);
    }
}
