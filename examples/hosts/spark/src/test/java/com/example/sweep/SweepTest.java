package com.example.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.lab.Bots;
import games.referee.lab.Ending;
import games.referee.lab.FailedGame;
import games.referee.lab.Simulation;
import games.referee.lab.Summary;
import games.referee.tank.TankConfig;
import games.referee.tank.TankRules;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    private static final Study GALAXY = new Study("galaxy", "last-stand", List.of(), "random", 42, 100);
    private static final AtomicInteger LOST_ATTEMPTS = new AtomicInteger();
    private static JavaSparkContext spark;

    @BeforeAll
    static void startSpark() {
        // Two threads, and three attempts at each task.
        spark = new JavaSparkContext("local[2,3]", "test", new SparkConf().set("spark.ui.enabled", "false"));
        spark.setLogLevel("OFF");
    }

    @AfterAll
    static void stopSpark() {
        spark.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 50})
    void equalsOneSimulationHoweverItIsSplit(int tasks) {
        var config = TankConfig.random();
        var game = TankRules.ruleSet().game(config.toBuilder().players(2).build());
        Summary whole = Simulation.of(game, Bots.named(game, "hunter").get())
                .withSeed(5)
                .withMaxActions(500)
                .run(20)
                .get();
        assertThat(whole.games(Ending.WON)).isPositive();
        assertThat(whole.games(Ending.UNFINISHED)).isPositive();

        var tank = new Study("tank", "random", List.of("players=2"), "hunter", 5, 500);
        assertThat(Sweep.run(spark, List.of(tank, GALAXY), 20, tasks))
                .containsExactly(new Result.Played(whole.data()), inOneRun(GALAXY, 20));
    }

    @Test
    void aTaskThatIsLostAfterItsGamesWerePlayedCountsOnce() {
        var flaky = Sweep.play(spark, List.of(GALAXY), 1_000, 4).mapValues(result -> {
            if (TaskContext.get().attemptNumber() < 2) {
                LOST_ATTEMPTS.incrementAndGet();
                throw new IOException("The machine is gone.");
            }
            return result;
        });
        assertThat(Sweep.merge(flaky)).containsExactly(inOneRun(GALAXY, 1_000));
        assertThat(LOST_ATTEMPTS).hasValue(8);
    }

    @Test
    void aResultThatCameTwiceWouldBeRefused() {
        var once = Sweep.play(spark, List.of(GALAXY), 100, 2);
        assertThatThrownBy(() -> Sweep.merge(once.union(once))).hasStackTraceContaining("would count twice");
    }

    @Test
    void namesTheFailedGameThatOneSimulationNames() {
        var faulty = new Study("faulty-galaxy", "last-stand", List.of(), "random", 42, 100);
        FailedGame first = faulty.simulation().run(400).getLeft();
        assertThat(first.game().index()).as("a game beyond the first task").isGreaterThan(4);
        assertThat(faulty.simulation().run(100, 400).isLeft())
                .as("a later failure")
                .isTrue();

        assertThat(Sweep.run(spark, List.of(faulty), 400, 100))
                .containsExactly(new Result.Failed(first.game().index(), first.message()));
    }

    private static Result inOneRun(Study study, long games) {
        return new Result.Played(study.simulation().run(games).get().data());
    }
}
