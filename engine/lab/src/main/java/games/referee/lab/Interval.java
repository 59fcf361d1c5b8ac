package games.referee.lab;

/**
 * A range of numbers, both ends included.
 *
 * @param low the lower end
 * @param high the upper end
 */
public record Interval(double low, double high) {
    /** Whether the value lies within it. */
    public boolean contains(double value) {
        return low <= value && value <= high;
    }
}
