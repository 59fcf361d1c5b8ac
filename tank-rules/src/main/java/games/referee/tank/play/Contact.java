package games.referee.tank.play;

import org.jspecify.annotations.Nullable;

/**
 * A shell's meeting with something, at the exact fraction {@code time / whole} of a tick. Contacts sort as they resolve.
 *
 * @param shell the shell; of two that meet, the one with the lower id
 * @param target the tank or the other shell; null for a block or the edge
 */
record Contact(
        int time, int whole, ShellState shell, @Nullable Body target) implements Comparable<Contact> {
    /** The first tank, block or edge on this tick's path of a shell; null if the path is clear. */
    static @Nullable Contact withObstacle(Draft draft, ShellState shell) {
        int reach = draft.rulebook.hitReach();
        int nearest = draft.terrain.clearance(shell, draft.config.shellSize(), shell.facing, shell.speed());
        Body target = null;
        for (Body tank : draft.tanks.along(shell, shell.facing, nearest, reach)) {
            if (draft.rulebook.areOpposed(tank.id, shell.owner)) {
                int gap = shell.gapTo(tank, shell.facing, reach);
                if (gap < nearest || (gap == nearest && (target == null || tank.id < target.id))) {
                    nearest = gap;
                    target = tank;
                }
            }
        }
        return nearest < shell.speed() ? new Contact(nearest, shell.speed(), shell, target) : null;
    }

    /** When two shells of this size start to overlap; null if they do not in this tick. */
    static @Nullable Contact between(ShellState a, ShellState b, int size) {
        Span across = Span.ofOverlap(b.x - a.x, a.facing.dx() * a.speed() - b.facing.dx() * b.speed(), size);
        Span down = Span.ofOverlap(b.y - a.y, a.facing.dy() * a.speed() - b.facing.dy() * b.speed(), size);
        if (across == null || down == null || !across.startsBeforeEndOf(down) || !down.startsBeforeEndOf(across)) {
            return null;
        }
        Span later = across.start() * down.whole() > down.start() * across.whole() ? across : down;
        return a.id < b.id
                ? new Contact(later.start(), later.whole(), a, b)
                : new Contact(later.start(), later.whole(), b, a);
    }

    /** Brings a shell to where it is at this moment, and ends its flight. */
    void stop(ShellState flying) {
        flying.advance(flying.facing, flying.speed() * time / whole);
        flying.spent = true;
    }

    @Override
    public int compareTo(Contact other) {
        int order = Integer.compare(time * other.whole, other.time * whole);
        if (order == 0) {
            order = Integer.compare(shell.id, other.shell.id);
        }
        return order != 0 ? order : Integer.compare(rank(), other.rank());
    }

    /** What one shell meets at one moment: a tank first, then shells by id, then the terrain. */
    private int rank() {
        if (target == null) {
            return Integer.MAX_VALUE;
        }
        return target instanceof ShellState ? target.id : 0;
    }

    /** The part of a tick from {@code start / whole} to {@code end / whole}. */
    private record Span(int start, int end, int whole) {
        private static final Span ALL = new Span(0, 1, 1);

        /** When, on one axis, a distance that shrinks by {@code closing} in a tick is less than {@code size} either way. */
        static @Nullable Span ofOverlap(int distance, int closing, int size) {
            if (closing == 0) {
                return Math.abs(distance) < size ? ALL : null;
            }
            int speed = Math.abs(closing);
            int ahead = Integer.signum(closing) * distance;
            int start = Math.max(0, ahead - size);
            int end = Math.min(speed, ahead + size);
            return start < end ? new Span(start, end, speed) : null;
        }

        boolean startsBeforeEndOf(Span other) {
            return start * other.whole < other.end * whole;
        }
    }
}
