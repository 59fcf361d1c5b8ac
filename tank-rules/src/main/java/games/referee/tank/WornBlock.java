package games.referee.tank;

/**
 * A destructible block that has been hit and still stands.
 *
 * @param column its column, from 0
 * @param row its row, from 0
 * @param hitsLeft the hits that would remove it
 */
public record WornBlock(int column, int row, int hitsLeft) {}
