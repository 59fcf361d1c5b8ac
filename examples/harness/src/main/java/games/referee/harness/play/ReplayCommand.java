package games.referee.harness.play;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Text;
import games.referee.harness.Failure;
import games.referee.harness.Harness;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.harness.StoredGame;
import games.referee.harness.Style;
import games.referee.harness.UserFiles;
import games.referee.json.Fingerprints;
import games.referee.json.Json;
import games.referee.json.JsonProblem;
import games.referee.json.LoadedGame;
import games.referee.json.Replay;
import games.referee.json.Replays;
import io.vavr.collection.Seq;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** {@code replay [GAME.java] FILE}. */
@Command(name = "replay", description = "Narrate and verify a replay, or a save with its history.")
public final class ReplayCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Mixin
    private StoredGame stored = new StoredGame();

    @Option(names = "--json", description = "Print one JSON line for each step, and the verdict last.")
    private boolean json;

    @Override
    public void run() {
        replay(
                Replays.openAny(stored.ruleSets(), UserFiles.path(stored.file()))
                        .getOrElseThrow(this::failed),
                harness.io());
    }

    private <C, S, A, E> void replay(Replay<C, S, A, E> replay, Io io) {
        Game<C, S, A, E> game = replay.game();
        if (!json) {
            String from = replay.start().step() == 0
                    ? ""
                    : " from step " + replay.start().step();
            io.out(Style.BOLD.on(io, game.ruleSet().id() + ", " + TextPrinter.steps(replay.steps()) + from));
        }
        show(game, "", replay.start(), replay.start());
        AtomicReference<Match<S, A, E>> before = new AtomicReference<>(replay.start());
        LoadedGame<C, S, A, E> end = replay.verify((action, match) ->
                        show(game, game.ruleSet().notation().format(action), before.getAndSet(match), match))
                .getOrElseThrow(this::failed);
        end.warnings().forEach(warning -> io.note("Warning: " + warning.message()));
        conclude(game, end.match(), replay.steps(), io);
    }

    /** Shows a step as the side that took it saw it. The set-up has no command. */
    private <S, A, E> void show(Game<?, S, A, E> game, String command, Match<S, A, E> before, Match<S, A, E> after) {
        Seq<E> events = game.perspective()
                .events(
                        before.state(),
                        after.events(),
                        after.state(),
                        before.status().side());
        if (json) {
            JsonLine line = new JsonLine().putCount("step", after.step());
            if (!command.isEmpty()) {
                line.put("command", command);
            }
            harness.io().out(line.put("events", events.map(Json::event)).toString());
        } else {
            StepLog.print(
                    harness.io(),
                    after.step(),
                    command,
                    game.ruleSet().narrator().narrateAll(events).mkString("\n"));
        }
    }

    private <S, A, E> void conclude(Game<?, S, A, E> game, Match<S, A, E> end, int steps, Io io) {
        String fingerprint = Fingerprints.of(game, end);
        if (json) {
            io.out(new JsonLine()
                    .put("ok", true)
                    .put("steps", steps)
                    .put("fingerprint", fingerprint)
                    .put("game", game.ruleSet().id())
                    .put("status", Text.nameOf(end.status().kind()))
                    .put(
                            "view",
                            game.perspective().view(end.state(), end.status().side()))
                    .toString());
            return;
        }
        game.board(end.state()).forEach(board -> io.out(TextPrinter.printable(board)));
        io.out(Style.GREEN.on(io, "Verified") + " " + TextPrinter.steps(steps) + ". The game is "
                + TextPrinter.outcome(end.status(), false) + ", with fingerprint " + fingerprint + ".");
    }

    private Failure failed(JsonProblem problem) {
        if (json) {
            JsonLine details = new JsonLine()
                    .put("code", problem.code())
                    .put("message", problem.message())
                    .put("path", problem.path());
            problem.step().forEach(step -> details.putCount("step", step));
            harness.io()
                    .out(new JsonLine().put("ok", false).put("problem", details).toString());
        }
        return stored.refusal(problem);
    }
}
