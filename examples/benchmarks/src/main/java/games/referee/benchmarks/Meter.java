package games.referee.benchmarks;

/** What one operation of a benchmark costs. */
interface Meter {
    Estimate nanos(Case benchmark);

    Estimate bytes(Case benchmark);

    /** The time of a recorded step here ÷ its time in the build with that class path. */
    Estimate against(String classPath, Case step);
}
