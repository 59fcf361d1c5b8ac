package games.referee.testkit;

import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Policy;
import games.referee.core.Reply;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A playthrough as a transcript that people can read, compared with a file under version control. Any change to the rules
 * then shows as a diff. Run the tests with {@code -Dreferee.golden=rewrite} to write the files anew.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Golden<S, A, E> {
    private static final String REWRITE = "-Dreferee.golden=rewrite";

    /** A command, and what it said. The same silent command many times over is one entry. */
    private record Entry(String command, int times, String answer) {
        String text() {
            return "> " + command + (times == 1 ? "" : "  (" + times + " times)") + "\n" + indented(answer);
        }
    }

    private final Game<?, S, A, E> game;
    private final long seed;
    private final Match<S, A, E> match;
    private final Vector<Entry> entries;

    private Golden(Game<?, S, A, E> game, long seed, Match<S, A, E> match, Vector<Entry> entries) {
        this.game = game;
        this.seed = seed;
        this.match = match;
        this.entries = entries;
    }

    /** Begins a transcript. */
    public static <S, A, E> Golden<S, A, E> of(Game<?, S, A, E> game, long seed) {
        return new Golden<>(game, seed, game.start(seed), Vector.empty());
    }

    /** Types lines at the game's console. Queries and rejected commands are recorded too. */
    public Golden<S, A, E> commands(String... lines) {
        GameConsole<S, A, E> console = GameConsole.of(game);
        return List.of(lines).foldLeft(this, (golden, line) -> golden.with(line, console.respond(golden.match, line)));
    }

    /** Lets one of the descriptor's bots play on, until the game ends or for at most {@code maxSteps}. */
    public Golden<S, A, E> playedBy(String bot, int maxSteps) {
        Policy<S, A> policy = game.bot(bot).getOrElseThrow(() -> new AssertionError(game + " has no bot " + bot));
        Match<S, A, E> end = match.playOut(policy, seed, maxSteps)
                .getOrElseThrow(rejection -> new AssertionError(bot + " chose an illegal action: " + rejection));
        Seq<A> actions = end.history().drop((int) match.step());
        return commands(actions.map(game.ruleSet().notation()::format).toJavaArray(String[]::new));
    }

    private Golden<S, A, E> with(String command, Reply<S, A, E> reply) {
        String answer = reply.rejection()
                        .map(rejection -> "[" + rejection.code() + "] ")
                        .getOrElse("")
                + reply.text();
        boolean repeats = entries.lastOption().exists(last -> last.command.equals(command) && last.answer.isEmpty());
        Vector<Entry> longer = repeats
                ? entries.init().append(new Entry(command, entries.last().times + 1, answer))
                : entries.append(new Entry(command, 1, answer));
        return new Golden<>(game, seed, reply.match(), longer);
    }

    /** The match so far. */
    public Match<S, A, E> match() {
        return match;
    }

    /** The transcript. */
    public String text() {
        Match<S, A, E> start = game.start(seed);
        return "# " + game.ruleSet().id() + ", seed " + seed + "\n"
                + board(start)
                + indented(GameConsole.of(game).open(start).text())
                + entries.map(Entry::text).mkString()
                + "# " + match.status() + " after " + match.step() + " steps, RNG " + match.rng() + "\n"
                + board(match);
    }

    /**
     * Compares the transcript with the file, or writes the file if the tests were told to rewrite.
     *
     * @throws AssertionError naming the first line that differs, or if there is no file
     */
    public void check(Path file) {
        try {
            if ("rewrite".equals(System.getProperty("referee.golden"))) {
                Files.createDirectories(file.toAbsolutePath().resolve("..").normalize());
                Files.writeString(file, text());
            } else if (Files.notExists(file)) {
                throw new AssertionError(file + " is missing. To write it, run the tests with " + REWRITE);
            } else {
                compare(file, Files.readString(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void compare(Path file, String stored) {
        Seq<String> expected = Vector.ofAll(stored.lines().toList());
        Seq<String> actual = Vector.ofAll(text().lines().toList());
        int line = expected.zipAll(actual, "(the end)", "(the end)")
                .indexWhere(pair -> !pair._1().equals(pair._2()));
        if (line != -1) {
            throw new AssertionError(file + " differs at line " + (line + 1)
                    + "\n  stored: " + expected.drop(line).getOrElse("(the end)")
                    + "\n  now:    " + actual.drop(line).getOrElse("(the end)")
                    + "\nIf the change is meant, run the tests with " + REWRITE);
        }
    }

    private String board(Match<S, A, E> at) {
        return indented(game.board(at.state()).getOrElse(""));
    }

    private static String indented(String text) {
        return List.ofAll(text.lines().toList())
                .map(line -> ("  " + line).stripTrailing() + "\n")
                .mkString();
    }
}
