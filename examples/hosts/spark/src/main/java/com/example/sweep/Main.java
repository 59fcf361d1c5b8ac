package com.example.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.json.Json;
import games.referee.lab.Ending;
import games.referee.lab.Interval;
import games.referee.lab.Summary;
import games.referee.lab.SummaryData;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command line. Its flags mean what those of the harness's {@code simulate} do. */
@Command(name = "sweep", description = "Has a bot play many games for each value of a config key, on Apache Spark.")
public final class Main implements Callable<Integer> {
    @Parameters(paramLabel = "GAME", description = "The id of a rule set in this jar.")
    private String game = "";

    @Option(names = "--preset", paramLabel = "NAME", description = "The config to start from.")
    private @Nullable String preset;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Change the config. It may be repeated.")
    private List<String> settings = new ArrayList<>();

    @Option(names = "--sweep", paramLabel = "KEY=A,B,C", required = true, description = "The values to compare.")
    private String sweep = "";

    @Option(names = "--bot", paramLabel = "NAME", required = true, description = "The game's own, random or mcts.")
    private String bot = "";

    @Option(names = "--games", paramLabel = "N", required = true, description = "How many games for each value.")
    private long games;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--max-actions", paramLabel = "N", description = "A game's cap. Default: ${DEFAULT-VALUE}.")
    private int maxActions = 100_000;

    @Option(names = "--tasks", paramLabel = "N", description = "Tasks for each value. Default: ${DEFAULT-VALUE}.")
    private int tasks = 64;

    @Option(names = "--json", description = "Print each value's whole summary as a line of JSON.")
    private boolean json;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    private final PrintWriter out;
    private final PrintWriter err;

    private Main(PrintWriter out, PrintWriter err) {
        this.out = out;
        this.err = err;
    }

    public static void main(String[] args) {
        int code = run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
        // On success, spark-submit has its own work to finish.
        if (code != 0) {
            System.exit(code);
        }
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        return new CommandLine(new Main(out, err)).setOut(out).setErr(err).execute(args);
    }

    @Override
    public Integer call() {
        List<Study> studies;
        try {
            studies = studies();
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage());
            return 2;
        }
        List<Result> results;
        try (var spark = new JavaSparkContext(sparkConf())) {
            results = Sweep.run(spark, studies, games, tasks);
        }
        for (int i = 0; i < studies.size(); i++) {
            print(studies.get(i).settings().get(settings.size()), results.get(i));
        }
        return results.stream().anyMatch(Result.Failed.class::isInstance) ? 1 : 0;
    }

    /** Makes each simulation once here, so that a mistake is found before any machine is asked to work. */
    private List<Study> studies() {
        Require.range("--games", games, 1, 1_000_000_000_000L);
        Require.range("--tasks", tasks, 1, 100_000);
        Require.atLeast("--max-actions", maxActions, 1);
        String[] keyAndValues = sweep.split("=", 2);
        Require.that(keyAndValues.length == 2, "--sweep", "must be a key and its values, such as player.lives=1,2,3");
        List<Study> studies = new ArrayList<>();
        for (String value : keyAndValues[1].split(",", -1)) {
            List<String> all = new ArrayList<>(settings);
            all.add(keyAndValues[0] + "=" + value);
            Study study = new Study(game, preset, all, bot, seed, maxActions);
            study.simulation();
            studies.add(study);
        }
        return studies;
    }

    /** {@code spark-submit} names a master. Without one, Spark runs in this process and listens on loopback alone. */
    private static SparkConf sparkConf() {
        SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "referee-sweep");
        return conf.contains("spark.master")
                ? conf
                : conf.setMaster("local[*]")
                        .set("spark.driver.host", "127.0.0.1")
                        .set("spark.ui.enabled", "false");
    }

    private void print(String setting, Result result) {
        if (result instanceof Result.Failed failed) {
            err.println(Text.printable("With " + setting + ": " + failed.message()));
        } else if (result instanceof Result.Played played) {
            out.println(
                    json
                            ? Json.write(new Line(setting, played.summary()))
                            : describe(setting, Summary.of(played.summary())));
        }
    }

    private static String describe(String setting, Summary summary) {
        Interval interval = summary.winRate().interval();
        return String.format(
                Locale.ROOT,
                "%s: won %,d of %,d, %.2f%% (95%% interval %.2f%% to %.2f%%); %,d unfinished; %.1f actions a game",
                Text.printable(setting),
                summary.games(Ending.WON),
                summary.games(),
                100 * summary.winRate().doubleValue(),
                100 * interval.low(),
                100 * interval.high(),
                summary.games(Ending.UNFINISHED),
                summary.lengths().mean().doubleValue());
    }

    /** A line of {@code --json}. */
    public record Line(String setting, SummaryData summary) {}
}
