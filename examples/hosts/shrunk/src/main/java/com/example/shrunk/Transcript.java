package com.example.shrunk;

import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.json.Configs;
import games.referee.json.Json;
import games.referee.json.JsonProblem;
import games.referee.json.LoadedGame;
import games.referee.json.Replays;
import games.referee.json.Saves;
import games.referee.lab.Simulation;
import games.referee.lab.SummaryData;
import games.referee.table.Table;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.io.PrintStream;
import java.nio.file.Path;

/** Prints what games write, and what they make of what they read. */
final class Transcript {
    private static final long SEED = 7;
    private static final int STEPS = 150;

    /** A record of the host's, far from any rules, that holds a game's values. */
    record Frame(long step, Object view, Seq<Object> events) {}

    private final PrintStream out;

    Transcript(PrintStream out) {
        this.out = out;
    }

    /** Plays the default config and each preset. */
    <C> void play(RuleSet<C, ?, ?, ?> ruleSet) {
        for (C config :
                ruleSet.presets().values().prepend(ruleSet.defaultConfig()).distinct()) {
            print(ruleSet.id(), "config", Json.write(orThrow(Configs.read(config, Configs.write(config)))));
            play(ruleSet.game(config));
        }
    }

    private <S, A, E> void play(Game<?, S, A, E> game) {
        String id = game.ruleSet().id();
        Policy<S, A> bot = game.ruleSet()
                .botNames()
                .headOption()
                .flatMap(game::bot)
                .getOrElse(Policy.of((state, rng) ->
                        rng.<A>pick(game.rules().legalActions(state)).value()));
        String save =
                Saves.write(game, game.start(SEED).playOut(bot, SEED, STEPS).get());
        print(id, "save", save);
        print(id, "loaded", resaved(orThrow(Saves.read(game.ruleSet(), save))));
        orThrow(orThrow(Replays.open(game.ruleSet(), save))
                .verify((action, match) -> print(id, "frame", Json.write(frameOf(game, match)))));

        for (String line : new String[] {"help", "resupply", "burn brightly", "heal 0", "undo"}) {
            var reply = GameConsole.of(game).respond(game.start(SEED), line);
            print(id, line, reply.rejection().map(Rejection::code).getOrElse("accepted") + " " + reply.text());
        }
        var update = Table.builder(game).start(Rng.seeded(SEED)).update(0, 0);
        print(id, "table", Json.write(List.of(update.status(), update.view(), update.legal(), update.steps())));
        String summary = Json.write(
                Simulation.of(game, bot).withMaxActions(10).run(2).get().data());
        print(id, "summary", Json.write(orThrow(Json.read(SummaryData.class, summary))));
    }

    /** Opens a stored save or replay, and writes it anew. */
    void open(Seq<RuleSet<?, ?, ?, ?>> ruleSets, Path file) {
        String name = file.getFileName().toString();
        Either<JsonProblem, LoadedGame<?, ?, ?, ?>> loaded = name.endsWith(".save.json")
                ? Saves.readAny(ruleSets, file)
                : Either.narrow(orThrow(Replays.openAny(ruleSets, file)).verify());
        print(name, loaded.isRight() ? "opened" : "refused", loaded.fold(JsonProblem::message, Transcript::resaved));
    }

    private static <S, A, E> Frame frameOf(Game<?, S, A, E> game, Match<S, A, E> match) {
        return new Frame(
                match.step(),
                game.perspective().view(match.state(), 0),
                match.events().map(Json::event));
    }

    private static <S, A, E> String resaved(LoadedGame<?, S, A, E> loaded) {
        return Saves.write(loaded.game(), loaded.match()) + loaded.warnings().map(JsonProblem::message);
    }

    private void print(String subject, String kind, String text) {
        out.println(subject + " " + kind + ": " + text.replace("\n", ""));
    }

    private static <T> T orThrow(Either<JsonProblem, T> result) {
        return result.getOrElseThrow(problem -> new IllegalStateException(problem.message()));
    }
}
