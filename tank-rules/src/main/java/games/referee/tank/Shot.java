package games.referee.tank;

/** A shell, inside the rules. {@link Shell} is its public form. */
final class Shot extends Body {
    final int owner;
    private final int speed;
    boolean spent;

    /** A shell that starts where the other body is, and flies the way that it faces. */
    Shot(int id, int owner, Body from, int speed) {
        super(id, from.x, from.y, from.facing);
        this.owner = owner;
        this.speed = speed;
    }

    Shot(Shell shell) {
        super(shell.id(), shell.x(), shell.y(), shell.facing());
        owner = shell.owner();
        speed = shell.speed();
    }

    @Override
    int speed() {
        return speed;
    }

    @Override
    boolean isAlive() {
        return !spent;
    }

    Shot copy() {
        return new Shot(id, owner, this, speed);
    }

    boolean isFromPlayer() {
        return isPlayer(owner);
    }

    Shell toValue() {
        return Shell.builder()
                .id(id)
                .owner(owner)
                .x(x)
                .y(y)
                .facing(facing)
                .speed(speed)
                .build();
    }
}
