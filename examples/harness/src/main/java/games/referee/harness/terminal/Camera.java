package games.referee.harness.terminal;

/** Scrolling along one axis of a map. */
final class Camera {
    private Camera() {}

    /**
     * The first cell to show. The view moves only as far as it must to keep a margin round the player, and never past
     * the map's ends, so a map that fits stands still.
     */
    static int follow(int first, int player, int margin, int window, int map) {
        int kept = Math.min(margin, (window - 1) / 2);
        int moved = Math.min(Math.max(first, player + kept - (window - 1)), player - kept);
        return Math.max(0, Math.min(moved, map - window));
    }
}
