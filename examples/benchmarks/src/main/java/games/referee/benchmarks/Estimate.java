package games.referee.benchmarks;

/** A measured mean, with half the width of its 99.9% confidence interval, which is NaN after a single sample. */
record Estimate(double mean, double error) {
    /** The two are measured apart, so their relative errors add as squares. */
    Estimate over(Estimate other) {
        double ratio = mean / other.mean;
        return new Estimate(ratio, ratio * Math.hypot(error / mean, other.error / other.mean));
    }

    static Estimate exactly(double value) {
        return new Estimate(value, 0);
    }
}
