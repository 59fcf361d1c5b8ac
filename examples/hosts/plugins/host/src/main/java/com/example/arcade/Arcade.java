package com.example.arcade;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.json.LoadedGame;
import games.referee.json.Saves;
import games.referee.lab.Bots;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Plays each game of a plug-in for a while at random, on from its save, and then lets the plug-in go. */
public final class Arcade {
    private static final int MOVES_A_VISIT = 50;

    private Arcade() {}

    /** Takes a folder for the saves, and the jars. A jar that fails does not stop the others. */
    public static void main(String[] args) {
        if (args.length < 2) {
            System.err.println("Give a folder for the saves, and one or more jars.");
            System.exit(2);
        }
        int exitCode = 0;
        for (String jar : List.of(args).subList(1, args.length)) {
            try {
                visit(Path.of(jar), Path.of(args[0])).forEach(System.out::println);
            } catch (IOException e) {
                System.err.println(e.getMessage());
                exitCode = 1;
            }
        }
        System.exit(exitCode);
    }

    /** Gives a line for each game, and for each warning. */
    public static List<String> visit(Path jar, Path saves) throws IOException {
        Files.createDirectories(saves);
        List<String> report = new ArrayList<>();
        try (Plugin plugin = Plugin.open(jar)) {
            for (RuleSet<?, ?, ?, ?> ruleSet : plugin.ruleSets()) {
                play(ruleSet, saves.resolve(ruleSet.id() + ".json"), report);
            }
        }
        return report;
    }

    static <C, S, A, E> void play(RuleSet<C, S, A, E> ruleSet, Path save, List<String> report) throws IOException {
        Game<C, S, A, E> game = ruleSet.game();
        Match<S, A, E> match = game.start(1);
        if (Files.exists(save)) {
            LoadedGame<C, S, A, E> loaded = orThrow(Saves.read(ruleSet, save));
            loaded.warnings().forEach(warning -> report.add(warning.message()));
            game = loaded.game();
            match = loaded.match();
        }
        match = orThrow(match.playOut(Bots.random(game.rules()), 1, MOVES_A_VISIT));
        orThrow(Saves.write(game, match, save)).forEach(warning -> report.add(warning.message()));
        report.add(ruleSet.id() + ": " + (match.status().isOver() ? "over" : "saved") + " at step " + match.step());
    }

    private static <T> T orThrow(Either<? extends Rejection, T> result) throws IOException {
        return result.getOrElseThrow(problem -> new IOException(problem.message()));
    }
}
