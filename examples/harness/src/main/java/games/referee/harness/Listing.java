package games.referee.harness;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.ServiceLoader;
import picocli.CommandLine;

/** What the harness shows when it is given no command. */
final class Listing {
    private enum Shelf {
        GAMES("Games"),
        TABLETOP("Small tabletop games"),
        MODS("Mods");

        private final String heading;

        Shelf(String heading) {
            this.heading = heading;
        }

        static Shelf of(RuleSetProvider provider) {
            return switch (provider.getClass().getPackageName()) {
                case "games.referee.tabletop", "games.referee.pig" -> TABLETOP;
                case "games.referee.mods" -> MODS;
                default -> GAMES;
            };
        }
    }

    private record Entry(Shelf shelf, RuleSet<?, ?, ?, ?> game) {}

    private final ArrayList<String> lines = new ArrayList<>();
    private final int nameWidth;

    private Listing(Seq<String> names) {
        nameWidth = names.map(String::length).fold(0, Math::max) + 2;
    }

    static String of(CommandLine harness) {
        Seq<Entry> games = List.ofAll(ServiceLoader.load(RuleSetProvider.class))
                .map(provider -> new Entry(Shelf.of(provider), provider.ruleSet()))
                .sortBy(entry -> entry.game().id());
        var commands = harness.getSubcommands();
        var listing = new Listing(games.map(entry -> entry.game().id()).appendAll(commands.keySet()));
        for (Shelf shelf : Shelf.values()) {
            listing.addShelf(shelf, games.filter(entry -> entry.shelf() == shelf));
        }
        listing.lines.add("\nEvery game also has the bots random and mcts.\n\nCommands");
        commands.forEach((name, command) -> listing.addRow(name, summaryOf(command)));
        return "Referee: game rules as pure functions.\n" + String.join("\n", listing.lines) + """


                Try
                  examples/run play dungeon
                  examples/run play galaxy --preset one-life --bot careful
                  examples/run play MyGame.java
                  examples/run play --help""";
    }

    private void addShelf(Shelf shelf, Seq<Entry> entries) {
        if (!entries.isEmpty()) {
            lines.add("\n" + shelf.heading);
        }
        for (RuleSet<?, ?, ?, ?> game : entries.map(Entry::game)) {
            addRow(game.id(), Text.printable(game.summary()));
            String choices =
                    choices("presets: ", game.presets().keysIterator().toList()) + choices("bots: ", game.botNames());
            // A mod's would repeat those of its game.
            if (shelf != Shelf.MODS && !choices.isEmpty()) {
                addRow("", choices);
            }
        }
    }

    private static String summaryOf(CommandLine command) {
        var usage = command.getCommandSpec().usageMessage();
        String[] lines = usage.header().length > 0 ? usage.header() : usage.description();
        return lines.length == 0 ? "" : lines[0];
    }

    private static String choices(String label, Seq<String> names) {
        return names.isEmpty() ? "" : names.mkString(label, ", ", "    ");
    }

    private void addRow(String name, String text) {
        lines.add(("  " + name + " ".repeat(nameWidth - name.length()) + text).stripTrailing());
    }
}
