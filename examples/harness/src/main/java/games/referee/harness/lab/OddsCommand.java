package games.referee.harness.lab;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.Text;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.harness.Setup;
import games.referee.harness.Style;
import games.referee.lab.Distribution;
import games.referee.lab.Figure;
import games.referee.lab.Odds;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code odds GAME [SETUP] [--after ..] --action ..}: how one action can turn out, as its side would see it. */
@Command(name = "odds", description = "Show the exact odds of one action.")
public final class OddsCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Mixin
    private Setup setup = new Setup();

    @Mixin
    private Opening opening = new Opening();

    @Option(names = "--action", paramLabel = "'COMMAND'", required = true, description = "The action to study.")
    private String command = "";

    @Option(
            names = "--max-branches",
            paramLabel = "N",
            description = "Estimate when the dice have more than N branches (default 250000).")
    private int maxBranches = 250_000;

    @Option(names = "--samples", paramLabel = "N", description = "Take N samples for an estimate (default 20000).")
    private int samples = 20_000;

    @Option(names = "--events", description = "Also give the chance that each kind of event happens.")
    private boolean events;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {
        Flags.requireRange("--max-branches", maxBranches, 100_000_000);
        Flags.requireRange("--samples", samples, 100_000_000);
        study(setup.game(harness.io()), harness.io());
    }

    private <S, A, E> void study(Game<?, S, A, E> game, Io io) {
        A action = game.ruleSet().notation().parse(command).getOrElseThrow(this::refused);
        Match<S, A, E> match = opening.play(game, setup.rng());
        Function<S, SeenState> seen = SeenState.by(match.status().side(), game);
        Odds<S, A, E> odds = Odds.of(game.rules())
                .withMaxBranches(maxBranches)
                .withSamples(samples)
                .withSeed(setup.seed());
        Distribution<SeenState> outcomes =
                odds.ofState(match.state(), action, seen).getOrElseThrow(this::refused);
        Map<String, Figure> kinds =
                events ? odds.eventChances(match.state(), action).get() : TreeMap.empty();
        String spelled = game.ruleSet().notation().format(action);
        if (json) {
            io.out(asJson(spelled, outcomes, kinds));
            return;
        }
        io.out(Style.BOLD.on(io, "Odds of " + Text.quote(spelled)) + " in " + opening.describe(setup));
        io.out(
                outcomes.isExact()
                        ? "Exact: " + Numbers.count(outcomes.values().size(), "outcome")
                                + " that the player can tell apart."
                        : "An estimate from " + Numbers.count(samples, "sample")
                                + ", with 95% intervals.\nThe dice have more than " + Numbers.count(maxBranches)
                                + " branches; --max-branches counts more.");
        OddsChart chart = new OddsChart(io, seen.apply(match.state()), outcomes);
        chart.print();
        if (events) {
            chart.printEvents(kinds);
        }
    }

    private String asJson(String action, Distribution<SeenState> outcomes, Map<String, Figure> kinds) {
        JsonLine line = new JsonLine()
                .put("ok", true)
                .put("game", setup.ruleSet().id())
                .put("seed", setup.seed())
                .put("action", action)
                .put("exact", outcomes.isExact());
        if (!outcomes.isExact()) {
            line.put("samples", outcomes.samples());
        }
        if (events) {
            line.putAll("events", kinds.toList().map(kind -> asJson(kind._1(), kind._2())));
        }
        Seq<String> each = outcomes.values().map(seen -> asJson(seen, outcomes.chanceOf(seen)));
        return endingWith(line, "outcomes", each.mkString("[", ",", "]"));
    }

    private static JsonLine asJson(String event, Figure chance) {
        return asJson(chance).put("type", event).put("exact", chance.isExact());
    }

    private static JsonLine asJson(Figure chance) {
        JsonLine line = new JsonLine().put("probability", chance.fraction()).put("decimal", chance.doubleValue());
        if (!chance.isExact()) {
            line.put("interval", Numbers.ends(chance.interval()));
        }
        return line;
    }

    private static String asJson(SeenState seen, Figure chance) {
        JsonLine line = asJson(chance)
                .put("status", seen.status().kind())
                .put("side", seen.status().side());
        return endingWith(line, "view", seen.viewJson());
    }

    /** Views are most of the output, and were written once already, to tell them apart. */
    private static String endingWith(JsonLine line, String key, String json) {
        String head = line.toString();
        return head.substring(0, head.length() - 1) + ",\"" + key + "\":" + json + "}";
    }

    private RuntimeException refused(Rejection why) {
        if (json) {
            harness.io().out(Refusals.asJson(why).toString());
        }
        return Opening.refused("--action", command, why);
    }
}
