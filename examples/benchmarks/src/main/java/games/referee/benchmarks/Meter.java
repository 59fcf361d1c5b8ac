package games.referee.benchmarks;

/** What one operation of a benchmark costs. */
interface Meter {
    Estimate nanos(Case benchmark);

    Estimate bytes(Case benchmark);
}
