package games.referee.tank;

/**
 * A power-up of a mod's own kind on the field, in a view or a snapshot.
 *
 * @param id its id, from 3
 * @param kind its name among the config's {@link TankConfig#powerUpKinds}
 * @param x the centre's x
 * @param y the centre's y
 * @param ticksLeft the ticks until it is gone
 */
public record CustomPowerUp(int id, String kind, int x, int y, int ticksLeft) {}
