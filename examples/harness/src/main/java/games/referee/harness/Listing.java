package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.lab.Bots;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;

/** What the harness shows when it is given no command. */
final class Listing {
    private static final int NAME_WIDTH = 13;

    private Listing() {}

    static String of(CommandLine harness) {
        List<String> lines = new ArrayList<>(List.of("Referee: game rules as pure functions.", "", "Games"));
        for (RuleSet<?, ?, ?, ?> game : RuleSet.discover()) {
            lines.add(row(game.id(), game.summary()));
            lines.add(row(
                    "",
                    choices("presets: ", game.presets().keysIterator().toList())
                            + choices("bots: ", Bots.names(game))));
        }
        lines.addAll(List.of("", "Commands"));
        harness.getSubcommands().forEach((name, command) -> lines.add(row(name, summaryOf(command))));
        lines.addAll(List.of(
                "",
                "Try",
                "  examples/run play dungeon",
                "  examples/run play galaxy --preset one-life --bot careful",
                "  examples/run play --help"));
        return String.join("\n", lines);
    }

    private static String summaryOf(CommandLine command) {
        var usage = command.getCommandSpec().usageMessage();
        String[] lines = usage.header().length > 0 ? usage.header() : usage.description();
        return lines.length == 0 ? "" : lines[0];
    }

    private static String choices(String label, Seq<String> names) {
        return names.isEmpty() ? "" : names.mkString(label, ", ", "    ");
    }

    private static String row(String name, String text) {
        return ("  " + name + " ".repeat(Math.max(1, NAME_WIDTH - name.length())) + text).stripTrailing();
    }
}
