package games.referee.zombicide;

/** What a {@linkplain ZombicideRules#BRAIN brain} does with one of its zombie's actions. The family may gain members. */
public sealed interface ZombieMove {
    /** Attacks a living survivor in the zombie's zone, with the usual chance to hit. */
    record Bite(String survivor) implements ZombieMove {}

    /** Steps to a neighbouring zone. */
    record StepTo(String zone) implements ZombieMove {}

    /** Does as a walker does: attacks a random survivor in its zone, or else steps toward the nearest. */
    record Shamble() implements ZombieMove {}

    /** Does nothing. */
    record Wait() implements ZombieMove {}
}
