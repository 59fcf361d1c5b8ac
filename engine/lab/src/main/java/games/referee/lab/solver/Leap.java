package games.referee.lab.solver;

/**
 * Spares a {@link Cycle} most of its sweeps. Once best play is found, each sweep raises a side's values by a fixed share
 * of what the last did, so they can leap to just short of the sum of that series.
 *
 * <p>A value that passed the truth might stay there, held up by endless play. But a sweep cannot raise the value that is
 * furthest above the truth. So a leap is kept only if the next sweep raises every value that it moved.
 */
final class Leap {
    /** How little the ratio of two sweeps' rises may change, as a share of what it lacks of 1. */
    private static final double STEADY = 1e-5;

    /** In a slower cycle, values that hardly rise any more may still be far from the truth. It must be swept, or refused. */
    private static final double MOST_RATIO = 0.9999;

    private final int side;
    private double[] before = {};
    private boolean[] wasMoved = {};
    private boolean isOnTrial;
    private double lastSum;
    private double lastRatio;

    /** The two sides' values alternate in the arrays that it is given. */
    Leap(int side) {
        this.side = side;
    }

    void begin(int length) {
        if (length > before.length) {
            before = new double[length];
            wasMoved = new boolean[length];
        }
        lastSum = Double.NaN;
        lastRatio = Double.NaN;
    }

    /** Follows a sweep, and says whether it changed the values, so that they need another. */
    boolean follow(double[] values, double[] rises, int length) {
        if (isOnTrial) {
            isOnTrial = false;
            begin(length);
            return takeBackIfTooFar(values, rises, length);
        }
        double sum = 0;
        for (int i = side; i < length; i += 2) {
            sum += rises[i];
        }
        double ratio = sum / lastSum;
        double change = Math.abs(ratio - lastRatio);
        lastSum = sum;
        lastRatio = ratio;
        isOnTrial =
                ratio < MOST_RATIO && change < STEADY * (1 - ratio) && leap(values, rises, length, ratio - 4 * change);
        return isOnTrial;
    }

    private boolean leap(double[] values, double[] rises, int length, double ratio) {
        // It stops short by enough for the next rise to show above rounding.
        double shortfall = 0;
        for (int i = side; i < length; i += 2) {
            wasMoved[i] = Cycle.isRising(values[i], rises[i]);
            shortfall = wasMoved[i] ? Math.max(shortfall, 8 * Cycle.SETTLED * values[i] / rises[i]) : shortfall;
        }
        double risesToCome = (ratio - shortfall) / (1 - ratio);
        if (shortfall == 0 || risesToCome <= 0) {
            return false;
        }
        for (int i = side; i < length; i += 2) {
            before[i] = values[i];
            values[i] += wasMoved[i] ? risesToCome * rises[i] : 0;
        }
        return true;
    }

    private boolean takeBackIfTooFar(double[] values, double[] rises, int length) {
        boolean isTooFar = false;
        for (int i = side; i < length; i += 2) {
            isTooFar |= wasMoved[i] && !Cycle.isRising(values[i], rises[i]);
        }
        for (int i = side; isTooFar && i < length; i += 2) {
            values[i] = before[i];
        }
        return isTooFar;
    }
}
