package games.referee.tank;

/** A power-up, inside the rules. It holds the tick that removes it, so that time passes without a copy. */
record Drop(int id, PowerUpKind kind, int x, int y, int goneAt) {
    static Drop of(PowerUp powerUp, int tick) {
        return new Drop(powerUp.id(), powerUp.kind(), powerUp.x(), powerUp.y(), tick + powerUp.ticksLeft());
    }

    PowerUp toValue(int tick) {
        return PowerUp.builder()
                .id(id)
                .kind(kind)
                .x(x)
                .y(y)
                .ticksLeft(goneAt - tick)
                .build();
    }
}
