package games.referee.browser;

/**
 * How hard to work for odds. A branch may be cheap or dear, so a count starts with a low limit on branches, and is tried
 * again with a higher one while there is time. Past that, the odds are estimated from trials.
 */
enum Effort {
    /** Short enough for the page's own thread, between two key presses. */
    QUICK(150, 60, 25),
    /** For a worker, which the page does not wait for. Its first limit is enough for most fights with one enemy. */
    THOROUGH(40_000, 10_000, 2_000);

    static final int GROWTH = 4;
    static final int MOST_TRIALS = 10_000;

    final int firstLimit;
    final int millisOfCounting;
    final int millisOfTrials;

    Effort(int firstLimit, int millisOfCounting, int millisOfTrials) {
        this.firstLimit = firstLimit;
        this.millisOfCounting = millisOfCounting;
        this.millisOfTrials = millisOfTrials;
    }
}
