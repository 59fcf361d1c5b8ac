package games.referee.galaxy;

/** All of a ship but its health: the part that a fight leaves alone, so that the states of one fight share it. */
record Hull(int strength, int armor, int luck, Hold hold) {
    /** Stands for the enemy at home. */
    static final Hull NONE = new Hull(0, 0, 0, Hold.EMPTY);

    static Hull of(Ship ship) {
        return new Hull(ship.strength(), ship.armor(), ship.luck(), Hold.of(ship.hold()));
    }

    Hull withStrength(int value) {
        return new Hull(value, armor, luck, hold);
    }

    Hull withArmor(int value) {
        return new Hull(strength, value, luck, hold);
    }

    Hull withHold(Hold value) {
        return new Hull(strength, armor, luck, value);
    }

    Ship toShip(int health) {
        return ImmutableShip.of(strength, armor, luck, health, hold.toSeq());
    }
}
