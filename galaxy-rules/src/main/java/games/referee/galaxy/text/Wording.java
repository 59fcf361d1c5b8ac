package games.referee.galaxy.text;

import games.referee.core.Text;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.Ship;
import io.vavr.collection.Seq;

/** The English that the narrator and the reports share. */
public final class Wording {
    private Wording() {}

    public static String name(Galaxy galaxy) {
        String name = Text.nameOf(galaxy);
        return galaxy == Galaxy.HOME ? "Home Galaxy" : Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    public static String name(EnemyKind kind) {
        return switch (kind) {
            case PATROL -> "Patrol Spaceship";
            case BATTLE -> "Battle Spaceship";
            case EXECUTOR -> "Executor";
        };
    }

    public static String stats(Ship ship) {
        return "strength " + ship.strength() + ", armor " + ship.armor() + ", luck " + ship.luck() + ", health "
                + ship.health();
    }

    /** Such as "a reactor and 2 crystals". */
    public static String cargo(Seq<Cargo> cargo) {
        Seq<String> kinds = cargo.distinct().map(kind -> count(cargo.count(kind::equals), kind));
        return kinds.isEmpty() ? "nothing" : kinds.mkString(" and ");
    }

    public static String count(int count, Cargo kind) {
        return count == 1 ? "a " + Text.nameOf(kind) : count + " " + Text.nameOf(kind) + "s";
    }
}
