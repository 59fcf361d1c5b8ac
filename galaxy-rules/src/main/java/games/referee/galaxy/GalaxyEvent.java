package games.referee.galaxy;

import io.vavr.collection.Seq;

/** What can happen. More may be added, so keep a default branch. */
public sealed interface GalaxyEvent {
    /** A new game was set up. {@link ShipLaunched} follows. */
    record GameStarted() implements GalaxyEvent {}

    /**
     * The first ship set out, as the game began or began again.
     *
     * @param galaxy where
     * @param ship the ship
     */
    record ShipLaunched(Galaxy galaxy, Ship ship) implements GalaxyEvent {}

    /**
     * The ship jumped. Any enemy or wreck in the galaxy that it left is gone.
     *
     * @param from where it was
     * @param to where it is
     */
    record Jumped(Galaxy from, Galaxy to) implements GalaxyEvent {}

    /**
     * A new enemy was met.
     *
     * @param kind its kind
     * @param enemy its stats as rolled, and its cargo
     */
    record EnemyAppeared(EnemyKind kind, Ship enemy) implements GalaxyEvent {}

    /**
     * A shot hit.
     *
     * @param shooter who fired
     * @param damage the whole damage, even if the target had less health
     * @param healthLeft the target's health now
     */
    record ShotHit(Shooter shooter, int damage, int healthLeft) implements GalaxyEvent {}

    /**
     * A shot missed.
     *
     * @param shooter who fired
     */
    record ShotMissed(Shooter shooter) implements GalaxyEvent {}

    /**
     * The enemy became a wreck.
     *
     * @param kind its kind
     * @param cargo what the wreck holds
     */
    record EnemyDestroyed(EnemyKind kind, Seq<Cargo> cargo) implements GalaxyEvent {}

    /**
     * The player's ship was destroyed. {@link Restarted} or {@link GameLost} follows.
     *
     * @param by the kind of enemy that did it
     */
    record ShipDestroyed(EnemyKind by) implements GalaxyEvent {}

    /**
     * Cargo moved from the wreck to the ship.
     *
     * @param taken what moved, in order
     * @param left what stays on the wreck
     */
    record CargoGrabbed(Seq<Cargo> taken, Seq<Cargo> left) implements GalaxyEvent {}

    /**
     * Crystals were spent.
     *
     * @param ware what on
     * @param price how many
     * @param total the ship's strength, its armor or its number of reactors now
     */
    record WareBought(Ware ware, int price, int total) implements GalaxyEvent {}

    /**
     * A reactor was spent.
     *
     * @param healed the health gained, which the cap may have cut short
     * @param health the ship's health now
     */
    record ReactorApplied(int healed, int health) implements GalaxyEvent {}

    /** The game started over, and the old ship and any enemy are gone. {@link ShipLaunched} follows. */
    record Restarted() implements GalaxyEvent {}

    /** The Executor is destroyed, or a host declared a win, and the game is over. */
    record GameWon() implements GalaxyEvent {}

    /** The only ship is destroyed, or a host declared a loss, and the game is over. */
    record GameLost() implements GalaxyEvent {}

    /**
     * A host damaged a ship.
     *
     * @param target whose
     * @param damage the whole damage, even if the target had less health
     * @param healthLeft the target's health now
     */
    record Damaged(Target target, int damage, int healthLeft) implements GalaxyEvent {}

    /** A host destroyed the player's ship with no enemy to blame. It stands in for {@link ShipDestroyed}. */
    record ShipLost() implements GalaxyEvent {}

    /**
     * A host repaired the player's ship.
     *
     * @param healed the health gained, which the cap may have cut short
     * @param health the ship's health now
     */
    record Healed(int healed, int health) implements GalaxyEvent {}

    /**
     * A host put an item in the hold.
     *
     * @param cargo its kind
     */
    record CargoGiven(Cargo cargo) implements GalaxyEvent {}

    /**
     * A host took an item out of the hold.
     *
     * @param cargo its kind
     */
    record CargoTaken(Cargo cargo) implements GalaxyEvent {}

    /**
     * A host set a stat of the player's ship.
     *
     * @param stat which
     * @param value its value now
     */
    record StatSet(Stat stat, int value) implements GalaxyEvent {}

    /**
     * An item was spent on a mod's effect, whose events follow.
     *
     * @param cargo its kind
     * @param effect the effect's name
     */
    record ItemUsed(Cargo cargo, String effect) implements GalaxyEvent {}

    /** The enemy's brain held its fire. */
    record EnemyWaited() implements GalaxyEvent {}

    /**
     * The enemy's brain spent a reactor.
     *
     * @param healed the health gained
     * @param health the enemy's health now
     */
    record EnemyRepaired(int healed, int health) implements GalaxyEvent {}
}
