package games.referee.benchmarks;

import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.function.Function;

/** The command behind {@code examples/benchmarks/run}. */
public final class Main {
    private static final String USAGE = """
            Usage: examples/benchmarks/run [--quick] [--json] [GROUP...]
                   examples/benchmarks/run jmh [JMH's own arguments]

              GROUP    headline, allocation, size, age, mods, threads, games or saves
                       With none: all, or headline with --quick
              --quick  One short fork of each benchmark, in place of five longer ones
              --json   Print one JSON object in place of the table""";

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
        Seq<String> known = all.map(Text::nameOf).appendAll(List.of("--quick", "--json"));
        Seq<String> unknown = arguments.removeAll(known);
        if (!unknown.isEmpty()) {
            err.println(
                    "Unknown argument " + Text.quote(unknown.head()) + "." + Text.didYouMean(unknown.head(), known));
            err.println(USAGE);
            return 2;
        }
        boolean quick = arguments.contains("--quick");
        Seq<Group> groups = all.filter(group -> arguments.contains(Text.nameOf(group)))
                .orElse(quick ? List.of(Group.HEADLINE) : all);
        try {
            Report report =
                    new Report(groups.flatMap(Group::figures), meters.apply(quick ? Effort.QUICK : Effort.FULL));
            out.println(arguments.contains("--json") ? report.json() : report.table());
            return 0;
        } catch (JmhMeter.Failure e) {
            err.println(e.getMessage());
            return 1;
        }
    }
}
