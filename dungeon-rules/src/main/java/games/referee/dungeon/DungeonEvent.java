package games.referee.dungeon;

import games.referee.core.DiceExpression;
import games.referee.core.grid.Direction;

/**
 * Something that happened. The family may gain members.
 *
 * <p>The rules' own events tell everything, and number the enemies from 1 in reading order through all the floors.
 * {@link DungeonRules#playerEvents} keeps what the player saw, with the ids of the {@link DungeonView}.
 */
public sealed interface DungeonEvent {
    /** The game began, with the player at x, y on the first floor. */
    record GameStarted(int x, int y, int hp) implements DungeonEvent {}

    /** An enemy was placed, as the game began or by the host. Never among the player's events. */
    record EnemySpawned(int id, String kind, int floor, int x, int y, int hp) implements DungeonEvent {}

    /** The player took a step, to x, y. */
    record PlayerMoved(Direction direction, int x, int y) implements DungeonEvent {}

    /** The player walked into a wall, another solid cell or the edge of the map. */
    record PlayerBlocked(Direction direction) implements DungeonEvent {}

    /** The player stood still. */
    record PlayerWaited() implements DungeonEvent {}

    /** An enemy took a step, to x, y. */
    record EnemyMoved(int id, Direction direction, int x, int y) implements DungeonEvent {}

    /** An enemy came into sight at x, y. Only among the player's events. */
    record EnemyAppeared(int id, String kind, int x, int y, int hp) implements DungeonEvent {}

    /** An enemy last seen at x, y is out of sight. Only among the player's events. */
    record EnemyVanished(int id, String kind, int x, int y) implements DungeonEvent {}

    /** The player dealt a blow to the enemy at x, y. */
    record PlayerAttacked(int id, String kind, int x, int y, Blow blow) implements DungeonEvent {}

    /** The enemy at x, y dealt a blow to the player. */
    record EnemyAttacked(int id, String kind, int x, int y, Blow blow) implements DungeonEvent {}

    /** The enemy at x, y died and was removed. */
    record EnemyKilled(int id, String kind, int x, int y) implements DungeonEvent {}

    /** The player picked up the item at x, y, which raised gold, HP or a modifier by {@code gain} to {@code total}. */
    record ItemPickedUp(ItemKind kind, int x, int y, int gain, int total) implements DungeonEvent {}

    /** The player took stairs, and arrived at x, y on a floor that counts from 1. */
    record StairsTaken(StairsKind kind, int floor, int x, int y) implements DungeonEvent {}

    /** The player stays on the stairs, as enemies fill every cell at the other end. */
    record StairsBlocked(StairsKind kind) implements DungeonEvent {}

    /** The player was killed by an enemy, a cell or an item of this kind; or by the host, as a {@code mishap}. */
    record PlayerDied(String kind) implements DungeonEvent {}

    /** The player left by the last stairs or met the goal of a dungeon that has none, or the host said so. */
    record GameWon(int gold) implements DungeonEvent {}

    /** The game ended with the player's death, or by the host's word. */
    record GameLost(int gold) implements DungeonEvent {}

    /** More than plain dice were thrown for the {@link Blow} that follows. */
    record DiceRolled(DiceExpression dice, int total) implements DungeonEvent {}

    /** The player opened the door at x, y, and used up a key if it was locked. */
    record DoorOpened(int x, int y, boolean usedKey) implements DungeonEvent {}

    /** The player tried the locked door at x, y, and had no key. */
    record DoorHeld(int x, int y) implements DungeonEvent {}

    /** The player picked up a {@code key}, or a mod's item, whose effect follows. */
    record CustomItemPickedUp(String kind, int x, int y) implements DungeonEvent {}

    /** The player or an enemy stepped onto a cell that has an effect, which follows. */
    record CellEntered(String kind, int x, int y, boolean byPlayer) implements DungeonEvent {}

    /** The cell at x, y is now of this kind. */
    record CellChanged(int x, int y, String kind) implements DungeonEvent {}

    /** The goal of a floor with no stairs down was met, so stairs open and the player takes them. */
    record GoalMet(Goal goal, int floor) implements DungeonEvent {}

    /** The player was hurt other than by a blow. The damage may be more than there was HP. */
    record PlayerDamaged(int damage, int hpLeft) implements DungeonEvent {}

    /** The enemy at x, y was hurt other than by a blow. The damage may be more than it had HP. */
    record EnemyDamaged(int id, String kind, int x, int y, int damage, int hpLeft) implements DungeonEvent {}

    /** The host raised the player's HP by {@code gain} to {@code hp}. */
    record PlayerHealed(int gain, int hp) implements DungeonEvent {}

    /** The host raised the HP of the enemy at x, y by {@code gain} to {@code hp}. */
    record EnemyHealed(int id, String kind, int x, int y, int gain, int hp) implements DungeonEvent {}

    /** The host moved the player to x, y. */
    record PlayerTeleported(int x, int y) implements DungeonEvent {}

    /** The host moved an enemy to x, y. Among the player's events, it vanishes and appears. */
    record EnemyTeleported(int id, String kind, int x, int y) implements DungeonEvent {}

    /** The host took away the enemy at x, y. Among the player's events, it vanishes. */
    record EnemyRemoved(int id, String kind, int x, int y) implements DungeonEvent {}

    /** The host laid an item at x, y. */
    record ItemPlaced(String kind, int x, int y) implements DungeonEvent {}

    /** The host took away the item at x, y. */
    record ItemRemoved(String kind, int x, int y) implements DungeonEvent {}
}
