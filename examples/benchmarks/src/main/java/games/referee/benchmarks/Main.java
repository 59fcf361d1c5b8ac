package games.referee.benchmarks;

import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.Function;

/** The command behind {@code examples/benchmarks/run}. */
public final class Main {
    private static final String AGAINST = "--against";
    private static final String USAGE = """
            Usage: examples/benchmarks/run [--quick] [--json] [GROUP...]
                   examples/benchmarks/run [--quick] [--json] --against JAR
                   examples/benchmarks/run jmh [JMH's own arguments]

              GROUP      headline, allocation, size, age, mods, threads, games or saves
                         With none: all, or headline with --quick
              --against  Time each game beside the referee-benchmarks.jar of another build
              --quick    One short fork of each benchmark, in place of five longer ones
              --json     Print one JSON object in place of the table""";

    private Main() {}

    /** Exits with 0 when it has measured, even if a target is missed; 1 if a benchmark fails; 2 on wrong usage. */
    public static void main(String[] arguments) throws IOException {
        if (arguments.length > 0 && arguments[0].equals("jmh")) {
            org.openjdk.jmh.Main.main(Arrays.copyOfRange(arguments, 1, arguments.length));
        } else {
            System.exit(run(List.of(arguments), effort -> new JmhMeter(effort, System.err), System.out, System.err));
        }
    }

    static int run(Seq<String> arguments, Function<Effort, Meter> meters, PrintStream out, PrintStream err) {
        if (arguments.contains("--help") || arguments.contains("-h")) {
            out.println(USAGE);
            return 0;
        }
        Seq<Group> all = List.of(Group.values());
        Seq<String> known = all.map(Text::nameOf).appendAll(List.of("--quick", "--json", AGAINST));
        Option<String> jar = arguments.dropUntil(AGAINST::equals).drop(1).headOption();
        if (arguments.contains(AGAINST) && !jar.exists(name -> new File(name).isFile())) {
            err.println(AGAINST + " needs the referee-benchmarks.jar of another build"
                    + jar.map(name -> ", but " + Text.quote(name) + " is not a file.")
                            .getOrElse("."));
            return 2;
        }
        Seq<String> unknown = arguments.removeAll(known.appendAll(jar));
        if (!unknown.isEmpty()) {
            err.println(
                    "Unknown argument " + Text.quote(unknown.head()) + "." + Text.didYouMean(unknown.head(), known));
            err.println(USAGE);
            return 2;
        }
        boolean quick = arguments.contains("--quick");
        Seq<Figure> figures = all.filter(group -> arguments.contains(Text.nameOf(group)))
                .flatMap(Group::figures)
                .appendAll(jar.toList().flatMap(Group::against))
                .orElse(() -> quick ? Group.HEADLINE.figures() : all.flatMap(Group::figures));
        try {
            Report report = new Report(figures, meters.apply(quick ? Effort.QUICK : Effort.FULL));
            out.println(arguments.contains("--json") ? report.json() : report.table());
            return 0;
        } catch (JmhMeter.Failure e) {
            err.println(e.getMessage());
            return 1;
        }
    }
}
