package games.referee.tank.play;

import games.referee.tank.PowerUpKind;

/** A power-up on the field. It holds the tick that removes it, so that time passes without a copy. */
public record PowerUpState(int id, PowerUpKind kind, int x, int y, int goneAt) {}
