package games.referee.galaxy.play;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.Combat;
import games.referee.galaxy.Ship;
import games.referee.galaxy.Stat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** All of a ship but its health: the part that a fight leaves alone, so that the states of one fight share it. */
public record Hull(int strength, int armor, int luck, Seq<Cargo> hold) {
    /** Stands for the enemy at home. */
    static final Hull NONE = new Hull(0, 0, 0, List.empty());

    public static Hull of(Ship ship) {
        return new Hull(ship.strength(), ship.armor(), ship.luck(), List.ofAll(ship.hold()));
    }

    public int damageTo(Hull target, Combat combat) {
        return combat.damage(strength, target.armor);
    }

    /** Listing the legal actions asks this at every step, and Vavr's {@code count} would make an iterator. */
    int count(Cargo cargo) {
        int count = 0;
        for (Seq<Cargo> rest = hold; !rest.isEmpty(); rest = rest.tail()) {
            count += rest.head() == cargo ? 1 : 0;
        }
        return count;
    }

    Hull withStrength(int value) {
        return new Hull(value, armor, luck, hold);
    }

    Hull withArmor(int value) {
        return new Hull(strength, value, luck, hold);
    }

    Hull with(Stat stat, int value) {
        return switch (stat) {
            case STRENGTH -> withStrength(value);
            case ARMOR -> withArmor(value);
            case LUCK -> new Hull(strength, armor, value, hold);
        };
    }

    Hull withHold(Seq<Cargo> value) {
        return new Hull(strength, armor, luck, value);
    }

    public Ship toShip(int health) {
        return Ship.builder()
                .strength(strength)
                .armor(armor)
                .luck(luck)
                .health(health)
                .hold(hold)
                .build();
    }
}
