package games.referee.tank.play;

import games.referee.tank.Shell;

/** A shell, inside the rules. {@link Shell} is its public form. */
public final class ShellState extends Body {
    public final int owner;
    private final int speed;
    boolean spent;

    /** A shell that starts where the other body is, and flies the way that it faces. */
    public ShellState(int id, int owner, Body from, int speed) {
        super(id, from.x, from.y, from.facing);
        this.owner = owner;
        this.speed = speed;
    }

    public ShellState(Shell shell) {
        super(shell.id(), shell.x(), shell.y(), shell.facing());
        owner = shell.owner();
        speed = shell.speed();
    }

    @Override
    public int speed() {
        return speed;
    }

    @Override
    public boolean isAlive() {
        return !spent;
    }

    ShellState copy() {
        return new ShellState(id, owner, this, speed);
    }

    public boolean isFromPlayer() {
        return isPlayer(owner);
    }
}
