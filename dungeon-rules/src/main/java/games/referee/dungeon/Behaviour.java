package games.referee.dungeon;

/** What an enemy does on its turn. Whatever it is, an enemy that survives an attack strikes back. */
public enum Behaviour {
    /** Steps the way that a d4 says: up, right, down or left. It attacks the player if it steps that way. */
    WANDER,
    /** Steps straight away from a player within its range, and never strikes first. */
    FLEE,
    /** Steps toward a player within its range, and attacks. */
    CHASE,
    /** Never moves, and never strikes first. */
    STAND
}
