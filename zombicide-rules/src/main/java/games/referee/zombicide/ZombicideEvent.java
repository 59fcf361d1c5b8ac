package games.referee.zombicide;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * What happened. An {@code amount} is what really changed, so it leaves out wounds past a limit; {@code wounds},
 * {@code xp} and {@code actionsLeft} are the totals afterwards. The family may gain members.
 */
public sealed interface ZombicideEvent {
    /** The game started. */
    record GameStarted() implements ZombicideEvent {}

    /** A round started. */
    record RoundStarted(int round) implements ZombicideEvent {}

    /** The highest level among the living rose or fell. */
    record GameLevelChanged(Level from, Level to) implements ZombicideEvent {}

    /** A survivor reached the winning XP. */
    record GameWon(String survivor) implements ZombicideEvent {}

    /** The last survivor died. */
    record GameLost() implements ZombicideEvent {}

    /** The host ended the game. */
    record GameEnded(boolean won) implements ZombicideEvent {}

    /** A survivor entered the game. */
    record SurvivorJoined(String survivor, String zone) implements ZombicideEvent {}

    /** A survivor walked to another zone. */
    record SurvivorMoved(String survivor, String from, String to, int actionsLeft) implements ZombicideEvent {}

    /** A survivor searched; what they found follows as {@link ItemGained}. */
    record SurvivorSearched(String survivor, int actionsLeft) implements ZombicideEvent {}

    /** A survivor took wounds. */
    record SurvivorWounded(String survivor, int amount, int wounds) implements ZombicideEvent {}

    /** A survivor's wounds were healed. */
    record SurvivorHealed(String survivor, int amount, int wounds) implements ZombicideEvent {}

    /** A survivor died. */
    record SurvivorDied(String survivor) implements ZombicideEvent {}

    /** The host took one of a survivor's actions. */
    record ActionSpent(String survivor, int actionsLeft) implements ZombicideEvent {}

    /** A survivor got the actions of a new round. */
    record ActionsRefilled(String survivor, int actionsLeft) implements ZombicideEvent {}

    /** A survivor found or was given an item, which went into a hand or else the reserve. */
    record ItemGained(String survivor, String item, boolean inHand) implements ZombicideEvent {}

    /** An item was used up, from a hand or else the reserve. */
    record ItemUsed(String survivor, String item, boolean inHand, int actionsLeft) implements ZombicideEvent {}

    /** An item was thrown away, from a hand or else the reserve. */
    record ItemDiscarded(String survivor, String item, boolean inHand) implements ZombicideEvent {}

    /** An item went from the reserve to a hand. */
    record ItemEquipped(String survivor, String item) implements ZombicideEvent {}

    /** An item went from a hand to the reserve. */
    record ItemStowed(String survivor, String item) implements ZombicideEvent {}

    /** A wound left a survivor carrying {@code count} items too many. */
    record DiscardOwed(String survivor, int count) implements ZombicideEvent {}

    /** A survivor gained XP. */
    record XpGained(String survivor, int amount, int xp) implements ZombicideEvent {}

    /** A survivor reached a new level. */
    record LevelledUp(String survivor, Level level) implements ZombicideEvent {}

    /** A survivor must now choose one of these skills. */
    record SkillChoiceOwed(String survivor, Level level, Seq<String> options) implements ZombicideEvent {}

    /** A survivor gained a skill, chosen or not. */
    record SkillUnlocked(String survivor, String skill) implements ZombicideEvent {}

    /** A zombie entered the game. */
    record ZombieArrived(String zombie, String zone) implements ZombicideEvent {}

    /** The zombie that has just arrived is of a kind other than the walker. */
    record ZombieIdentified(String zombie, String kind) implements ZombicideEvent {}

    /** A zombie stepped to a neighbouring zone. */
    record ZombieMoved(String zombie, String from, String to) implements ZombicideEvent {}

    /** A zombie attacked, with a chance of {@code hitTenths} in 10. */
    record ZombieAttacked(String zombie, String survivor, int hitTenths, boolean hit) implements ZombicideEvent {}

    /** A survivor's attack wounded its target. */
    record ZombieHit(String zombie, String survivor, Option<String> weapon, int amount, int wounds, int actionsLeft)
            implements ZombicideEvent {}

    /** The same blow wounded a second zombie. */
    record ZombieSplashed(String zombie, String survivor, int amount, int wounds) implements ZombicideEvent {}

    /** A zombie will lose its next action. */
    record ZombieStunned(String zombie) implements ZombicideEvent {}

    /** A stunned zombie lost an action, and is stunned no more. */
    record ZombieRecovered(String zombie) implements ZombicideEvent {}

    /** A survivor killed a zombie, which left the game. */
    record ZombieKilled(String zombie, String survivor) implements ZombicideEvent {}

    /** The host wounded a zombie. */
    record ZombieDamaged(String zombie, int amount, int wounds) implements ZombicideEvent {}

    /** A zombie died here. It tells of every death but that of a walker killed by a survivor, and follows any {@link ZombieKilled}. */
    record ZombieFell(String zombie, String kind, String zone) implements ZombicideEvent {}

    /** The host took a zombie off the board. */
    record ZombieRemoved(String zombie) implements ZombicideEvent {}
}
