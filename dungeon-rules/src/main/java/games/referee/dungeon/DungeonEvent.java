package games.referee.dungeon;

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

    /** An enemy was placed as the game began. Never among the player's events. */
    record EnemySpawned(int id, String kind, int floor, int x, int y, int hp) implements DungeonEvent {}

    /** The player took a step, to x, y. */
    record PlayerMoved(Direction direction, int x, int y) implements DungeonEvent {}

    /** The player walked into a wall or the edge of the map. */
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

    /** The player was killed by an enemy of this kind. */
    record PlayerDied(String kind) implements DungeonEvent {}

    /** The player left by the last stairs, or killed the last enemy of a dungeon that has none. */
    record GameWon(int gold) implements DungeonEvent {}

    /** The game ended with the player's death. */
    record GameLost(int gold) implements DungeonEvent {}
}
