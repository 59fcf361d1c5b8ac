package com.example.longwayhome;

import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Narrator;
import games.referee.core.Policy;
import games.referee.core.Reply;
import games.referee.core.Status;
import games.referee.core.Usage;
import games.referee.json.JsonProblem;
import games.referee.json.Saves;
import io.vavr.control.Either;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One part of the story. The same few lines run any rule set, and keep it in a save. */
record Scene<C, S, A, E>(String title, Game<C, S, A, E> fresh, Narrator<E> wording, String bot) {
    private static final long SEED = 2;
    private static final int AUTOPILOT_STEPS = 10_000;
    private static final Usage AUTO = new Usage("auto", "Let the autopilot finish the scene");

    /** Plays until the scene is won or the player leaves, and says whether it is won. */
    boolean play(Path folder, BufferedReader input) throws IOException {
        Path file = folder.resolve(fresh.ruleSet().id() + ".json");
        if (Files.notExists(file)) {
            return play(fresh, fresh.start(SEED), file, input);
        }
        // A save holds its own config, so a scene that was begun goes on as it was, even if this game has changed
        // since.
        var loaded = orFail(Saves.read(fresh.ruleSet(), file));
        loaded.warnings().forEach(warning -> System.err.println(warning.message()));
        return isWon(loaded.match()) || play(loaded.game(), loaded.match(), file, input);
    }

    private boolean play(Game<C, S, A, E> game, Match<S, A, E> from, Path file, BufferedReader input)
            throws IOException {
        var console = GameConsole.of(game).narratedBy(wording).mentioning(AUTO);
        System.out.println("\n== " + title + (from.step() == 0 ? "" : " (taken up at step " + from.step() + ")"));
        Match<S, A, E> match = tell(console.open(from));
        while (!isWon(match)) {
            game.board(match.state()).forEach(System.out::println);
            String line = input.readLine();
            if (line == null) {
                return false;
            }
            if (line.strip().equalsIgnoreCase(AUTO.verb())) {
                match = autopilot(console, game.bot(bot).get(), match);
            } else {
                var reply = console.respond(match, line);
                if (reply.exit()) {
                    return false;
                }
                match = tell(reply);
            }
            orFail(Saves.write(game, match, file)).forEach(warning -> System.err.println(warning.message()));
        }
        return true;
    }

    private Match<S, A, E> autopilot(GameConsole<S, A, E> console, Policy<S, A> first, Match<S, A, E> from) {
        Match<S, A, E> match = from;
        Policy<S, A> policy = first;
        for (int i = 0; i < AUTOPILOT_STEPS && !match.status().isOver(); i++) {
            var decision = policy.decide(match.state(), Policy.rngFor(SEED, match.step()));
            match = tell(console.play(match, decision.action()));
            policy = decision.next();
        }
        return match;
    }

    private Match<S, A, E> tell(Reply<S, A, E> reply) {
        reply.text().lines().forEach(System.out::println);
        return reply.match();
    }

    private boolean isWon(Match<S, A, E> match) {
        return match.status().equals(Status.WON);
    }

    private static <T> T orFail(Either<JsonProblem, T> result) throws IOException {
        return result.getOrElseThrow(problem -> new IOException(problem.message()));
    }
}
