package games.referee.benchmarks;

import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyRules;
import games.referee.lab.Simulation;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One game of Galaxy by its bot, within a simulation of many. */
@State(Scope.Thread)
public class SimulationBenchmark {
    private static final int GAMES = 1_000;

    @Param({"1", "2"})
    public int threads;

    private final GalaxyRules rules = GalaxyRules.of(GalaxyConfig.oneLife());

    @Benchmark
    @OperationsPerInvocation(GAMES)
    public Object game() {
        return Simulation.of(rules, rules.careful())
                .withThreads(threads)
                .run(GAMES)
                .get();
    }
}
