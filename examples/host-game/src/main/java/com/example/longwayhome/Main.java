package com.example.longwayhome;

import com.example.longwayhome.Scene.Told;
import games.referee.core.Command;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Reply;
import games.referee.core.Status;
import games.referee.core.Usage;
import games.referee.json.JsonProblem;
import games.referee.json.Saves;
import io.vavr.control.Either;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays the story from standard input, and saves after every command, so that it goes on after a restart. */
public final class Main {
    private static final long SEED = 2;
    private static final int AUTOPILOT_STEPS = 10_000;

    private final Game<?, Moment<?, ?, ?>, Move, Told> game = Story.ruleSet().game();
    private final GameConsole<Moment<?, ?, ?>, Move, Told> console =
            GameConsole.of(game).mentioning(new Usage("auto", "Let the autopilot finish the scene"));
    private Match<Moment<?, ?, ?>, Move, Told> match = game.start(SEED);

    private Main() {}

    /** Takes one argument: the folder for the save. */
    public static void main(String[] args) {
        if (args.length != 1) {
            System.err.println("Give the folder to keep the game in.");
            System.exit(2);
        }
        try {
            new Main().play(Files.createDirectories(Path.of(args[0])).resolve("story.json"));
        } catch (IOException e) {
            System.err.println("The game cannot be kept in " + args[0] + ": " + e.getMessage());
            System.exit(1);
        }
    }

    private void play(Path file) throws IOException {
        System.out.println("THE LONG WAY HOME. Type help for the commands, or auto to watch.");
        if (Files.exists(file)) {
            var loaded = orFail(Saves.read(game.ruleSet(), file));
            loaded.warnings().forEach(warning -> System.err.println(warning.message()));
            match = loaded.match();
            System.out.println("The story is taken up at step " + match.step() + ".");
        }
        tell(console.open(match));
        var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        while (!match.status().equals(Status.WON)) {
            boolean isSceneWon = match.legalActions().contains(new Move.Onward());
            System.out.println(
                    isSceneWon ? "Type onward to go on." : match.state().board());
            String line = input.readLine();
            if (line == null || !answer(line.strip())) {
                System.out.println("The story is saved.");
                return;
            }
            orFail(Saves.write(game, match, file)).forEach(warning -> System.err.println(warning.message()));
        }
        System.out.println("\nThe shuttle lifts off. You are going home.");
    }

    /** Says whether the player goes on. A command that the story does not know is taken as one for the scene. */
    private boolean answer(String line) {
        if (line.equalsIgnoreCase("auto")) {
            autopilot();
            return true;
        }
        var reply = console.respond(match, line);
        if (reply.rejection().exists(no -> no.code().equals(Command.UNKNOWN))) {
            reply = console.respond(match, match.state().scene().name() + " " + line);
        }
        tell(reply);
        if (line.equalsIgnoreCase("help")) {
            System.out.println("Here you can also type:");
            match.state()
                    .scene()
                    .game()
                    .ruleSet()
                    .notation()
                    .usages()
                    .forEach(usage -> System.out.println("  " + usage.syntax()));
        }
        return !reply.exit();
    }

    private void autopilot() {
        Policy<Moment<?, ?, ?>, Move> bot = game.bot("autopilot").get();
        for (int i = 0; i < AUTOPILOT_STEPS && !match.status().isOver(); i++) {
            var decision = bot.decide(match.state(), Policy.rngFor(SEED, match.step()));
            tell(console.play(match, decision.action()));
            if (decision.action() instanceof Move.Onward) {
                return;
            }
            bot = decision.next();
        }
    }

    private void tell(Reply<Moment<?, ?, ?>, Move, Told> reply) {
        reply.text().lines().forEach(System.out::println);
        match = reply.match();
    }

    private static <T> T orFail(Either<JsonProblem, T> result) throws IOException {
        return result.getOrElseThrow(problem -> new IOException(problem.message()));
    }
}
