package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.JsonLine;
import games.referee.harness.lab.Sweep.Trial;
import games.referee.lab.Ending;
import games.referee.lab.PlayedGame;
import games.referee.lab.Summary;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.math.BigDecimal;

/**
 * One simulation's result, as the terminal, the report and the JSON all tell it.
 *
 * @param playCommand plays one of its games again, once that game's seed is added
 */
record SimulationResult(Trial trial, Seating seating, Summary summary, String playCommand) {
    /** Stands in the command for a game's own bots, where they rotate. */
    static final String BOTS = "BOTS";

    static final String PEEKS = "mcts sees the whole state, with anything that is hidden, as this game has no redeal.";

    /** A game worth a look: the {@code shortest} or {@code longest} of an ending. */
    record Notable(String kind, Ending ending, PlayedGame game) {
        String label() {
            return switch (ending) {
                case WON -> kind + " win";
                case LOST -> kind + " loss";
                case DRAWN -> kind + " draw";
                case UNFINISHED -> "first unfinished";
                default -> kind + " " + Text.nameOf(ending);
            };
        }
    }

    /** Won and lost, and any other ending that some game had. */
    static Seq<Ending> endingsOf(Seq<SimulationResult> all) {
        return Vector.of(Ending.values())
                .filter(ending -> ending == Ending.WON
                        || ending == Ending.LOST
                        || all.exists(one -> one.summary.games(ending) > 0));
    }

    /** The names of all events, commonest first. */
    static Seq<String> eventsOf(Seq<SimulationResult> all) {
        return all.flatMap(one -> one.summary.eventCounts().keySet())
                .distinct()
                .sortBy(event -> -all.map(one -> one.timesAGame(event)).sum().doubleValue());
    }

    boolean mayPeek() {
        return seating.mayPeek(trial.game());
    }

    /** Those that say more than the endings do. */
    Seq<Standings> standings() {
        boolean haveRivals = summary.seats().size() > 1 && !trial.game().seats().isCooperative();
        Seq<Standings> both = seating.rotates() ? Vector.of(seats(), bots()) : Vector.of(seats());
        return haveRivals || trial.game().seats().hasScores() ? both : Vector.empty();
    }

    private Standings seats() {
        return new Standings(
                "seat",
                summary.seats(),
                Option.when(!seating.rotates(), seating.bots()),
                trial.game().seats().hasScores());
    }

    private Standings bots() {
        return new Standings(
                "bot",
                summary.bots(),
                Option.some(seating.bots()),
                trial.game().seats().hasScores());
    }

    /** What a notable game needs in the command beside its seed; nothing unless the bots rotate. */
    String botsIn(Notable notable) {
        return seating.rotates() ? seating.botsIn(notable.game.index()) : "";
    }

    double timesAGame(String event) {
        return (double) summary.eventCounts().getOrElse(event, 0L) / summary.games();
    }

    double shareOfGames(String event) {
        return (double) summary.gamesWithEvent().getOrElse(event, 0L) / summary.games();
    }

    Seq<Notable> notable() {
        return Vector.of(Ending.values())
                .flatMap(ending -> Vector.ofAll(
                                summary.shortest(ending).map(game -> new Notable("shortest", ending, game)))
                        .appendAll(summary.longest(ending).map(game -> new Notable("longest", ending, game))))
                .distinctBy(Notable::game);
    }

    String lengthsInWords() {
        var lengths = summary.lengths();
        return "mean " + Numbers.decimal(lengths.mean().doubleValue(), 1) + ", median "
                + Numbers.count(lengths.percentile(50)) + ", from " + Numbers.count(lengths.min()) + " to "
                + Numbers.count(lengths.max());
    }

    JsonLine asJson(String bot) {
        JsonLine line = trial.tag(new JsonLine()
                        .put("ok", true)
                        .put("game", trial.game().ruleSet().id())
                        .put("bot", bot)
                        .put("seed", summary.seed()))
                .putCount("games", summary.games());
        for (Ending ending : Ending.values()) {
            line.putCount(Text.nameOf(ending), summary.games(ending));
        }
        if (seating.rotates()) {
            line.putAll("bots", bots().asJson());
        }
        if (mayPeek()) {
            line.put("seesAll", true);
        }
        return line.putAll("seats", seats().asJson())
                .put("winRate", summary.winRate().doubleValue())
                .put("interval", Numbers.ends(summary.winRate().interval()))
                .put("meanActions", summary.lengths().mean().doubleValue())
                .put("medianActions", summary.lengths().percentile(50))
                .put("fewestActions", summary.lengths().min())
                .put("mostActions", summary.lengths().max())
                .put("events", summary.eventCounts().mapValues(BigDecimal::valueOf))
                .put("gamesWithEvent", summary.gamesWithEvent().mapValues(BigDecimal::valueOf))
                .putAll(
                        "notable",
                        notable()
                                .map(notable -> new JsonLine()
                                        .put("kind", notable.kind)
                                        .put("ending", notable.ending)
                                        .put("seed", notable.game.seed())
                                        .put("bot", seating.rotates() ? botsIn(notable) : bot)
                                        .put("actions", notable.game.actions())));
    }
}
