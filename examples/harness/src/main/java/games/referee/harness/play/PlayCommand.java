package games.referee.harness.play;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.harness.Failure;
import games.referee.harness.Games;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.Setup;
import games.referee.json.Configs;
import games.referee.json.LoadedGame;
import games.referee.table.Table;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

/** {@code play GAME [SETUP]}: sets a session up, and hands it to a bot, a terminal or a pipe. */
@Command(name = "play", description = "Play a game: on a terminal, from piped commands, or by a bot.")
public final class PlayCommand implements Runnable {
    /** More than an hour of ticks, and a bound on memory however long play goes on. */
    private static final int USUAL_HISTORY = 250_000;

    private static final int USUAL_MAX_ACTIONS = 100_000;
    private static final String STARTED_AT = "startedAt";

    @ParentCommand
    private Harness harness;

    @Mixin
    private Setup setup = new Setup();

    @Mixin
    private FileOptions files = new FileOptions();

    @CommandLine.Option(
            names = "--seat",
            paramLabel = "N",
            description = "Play one seat, counted from 0, against bots, and see only what it may know.")
    private @Nullable Integer seat;

    @CommandLine.Option(
            names = "--bot",
            paramLabel = "NAME",
            description = "Let a bot play to the end. With --seat, it plays the other seats.")
    private @Nullable String bot;

    @CommandLine.Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "Stop the bot after N actions (default " + USUAL_MAX_ACTIONS + ").")
    private @Nullable Integer maxActions;

    @CommandLine.Option(
            names = "--history",
            paramLabel = "N",
            description = "Keep the last N steps for undo, saves and replays (default " + USUAL_HISTORY + ").")
    private @Nullable Integer history;

    @CommandLine.Option(names = "--json", description = "Print one JSON line for the start and for each command.")
    private boolean json;

    @Override
    public void run() {
        requireFlagsThatCount();
        if (files.loads()) {
            resume(files.load(setup.ruleSet(), harness.io()));
        } else {
            begin(setup.game(harness.io()));
        }
    }

    private void requireFlagsThatCount() {
        if (history != null && history < 0) {
            throw Failure.usage("--history must be 0 or more.");
        }
        if (maxActions != null && (maxActions < 1 || bot == null)) {
            throw Failure.usage("--max-actions must be 1 or more, and needs --bot.");
        }
        if (seat != null && files.loads() && setup.hasSeed()) {
            throw Failure.usage("A save holds its own dice, so with --load and --seat there is no use for --seed.");
        }
        if (files.loads() && (setup.changesConfig() || setup.hasScriptedDice())) {
            throw Failure.usage("A save holds its own config, levels and dice, so --load cannot go with --preset,"
                    + " --config, --set, --level, --legend, --ignore-unknown or --dice.");
        }
        if (files.loads() && setup.hasSeed() && bot == null) {
            throw Failure.usage("A save holds its own dice, so with --load, --seed is only for a --bot.");
        }
    }

    private <C, S, A, E> void begin(Game<C, S, A, E> chosen) {
        Game<C, S, A, E> game = withStartTime(chosen);
        Match<S, A, E> match = Match.start(game.rules(), setup.rng()).keepingLast(USUAL_HISTORY);
        play(game, match, setup.seed());
    }

    /** Rules have no clock, so a game that wants the time takes it from its config. */
    private static <C, S, A, E> Game<C, S, A, E> withStartTime(Game<C, S, A, E> game) {
        if (!Configs.has(game.config(), STARTED_AT) || Configs.isSet(game.config(), STARTED_AT)) {
            return game;
        }
        return Configs.set(game.config(), STARTED_AT + "=" + System.currentTimeMillis())
                .map(config -> game.ruleSet().game(config))
                .getOrElse(game);
    }

    /** A bot takes up the game with the seed that it began with, so that a break changes nothing. */
    private <C, S, A, E> void resume(LoadedGame<C, S, A, E> loaded) {
        long firstSeed = loaded.match()
                .firstRng()
                .map(Rng::toString)
                .filter(rng -> rng.startsWith("seeded:"))
                .map(rng -> Long.parseLong(rng.substring("seeded:".length())))
                .getOrElse(0L);
        play(loaded.game(), loaded.match(), setup.hasSeed() ? setup.seed() : firstSeed);
    }

    private <S, A, E> void play(Game<?, S, A, E> game, Match<S, A, E> match, long seed) {
        Io io = harness.io();
        var session = new Session<>(game, history == null ? match : match.keepingLast(history), files.saveFile());
        Option<BotRun<S, A>> botRun = Option.of(bot)
                .filter(name -> seat == null)
                .map(name -> new BotRun<>(
                        Games.bot(game, name), seed, Option.of(maxActions).getOrElse(USUAL_MAX_ACTIONS)));
        Printer<E> printer = json ? new JsonPrinter<>(session, io) : new TextPrinter<>(session, io);
        Option<Long> shownSeed = Option.when(!files.loads() && (!setup.hasScriptedDice() || bot != null), seed);
        boolean isAtPrompt = botRun.isEmpty() && io.isTerminal() && !json;
        boolean isHotSeat = isAtPrompt && seat == null && Seating.hasSecrets(game);
        boolean isSeated = seat != null || isHotSeat;
        if (isSeated) {
            sit(session, io);
        }
        Ending ending = new Ending(io);
        files.keep(session, ending, io);
        var drivers = new Drivers<>(session, printer, shownSeed.filter(unused -> !isSeated), io);
        ending.after(() -> {
            try {
                if (botRun.isDefined()) {
                    drivers.bot(botRun.get());
                } else if (isHotSeat) {
                    drivers.hotSeat(ending);
                } else if (isAtPrompt) {
                    drivers.terminal(ending);
                } else {
                    drivers.pipe();
                }
            } catch (OutOfMemoryError e) {
                session.shedHistory();
                throw e;
            }
        });
        // A seed tells every card and die, so a seat learns it only when they no longer matter.
        if (isSeated && !json && session.match().status().isOver()) {
            shownSeed.forEach(value -> io.out("The seed was " + value + "."));
        }
    }

    private <S, A, E> void sit(Session<S, A, E> session, Io io) {
        Table.Builder<S, A, E> terms = seat == null
                ? Table.builder(session.game()).allowUndo()
                : Opponents.of(session.game(), seat, Option.of(bot), io);
        terms.botLimit(Option.of(maxActions).getOrElse(USUAL_MAX_ACTIONS));
        session.sit(new Seating<>(terms, session.match(), Option.of(seat)));
        if (files.loads()) {
            io.note("Warning: whoever has read this save, or played on from it, may know its secrets and its dice.");
        }
    }
}
