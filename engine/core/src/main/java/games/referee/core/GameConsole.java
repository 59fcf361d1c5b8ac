package games.referee.core;

import games.referee.core.Reply.Kind;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Supplier;

/**
 * A text console for any game, as a pure function from a match and a typed line to a {@link Reply}. It does no I/O, so it
 * suits a terminal and a chat bot alike.
 *
 * <p>It reads the game's actions and queries, and {@code help}, {@code undo}, {@code redo} and {@code exit}. Once the game
 * is over, {@code restart} begins a new match on the same RNG stream.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class GameConsole<S, A, E> {
    private static final Usage RESTART = new Usage("restart", "Begin a new game, once this one is over");
    private static final Seq<Usage> BUILT_IN = List.of(
            new Usage("undo", "Take back the last action"),
            new Usage("redo", "Take it again"),
            new Usage("help", "List the commands"),
            new Usage("exit", "Leave"));

    private final Game<?, S, A, E> game;
    private final Narrator<E> narrator;
    private final Seq<Usage> hostUsages;
    private final Seq<Usage> usages;

    private GameConsole(Game<?, S, A, E> game, Narrator<E> narrator, Seq<Usage> hostUsages) {
        this.game = game;
        this.narrator = narrator;
        this.hostUsages = hostUsages;
        Seq<Usage> own =
                game.ruleSet().notation().usages().appendAll(game.ruleSet().queries());
        boolean hasRestart = own.exists(usage -> usage.verb().equals(RESTART.verb()));
        this.usages =
                (hasRestart ? own : own.append(RESTART)).appendAll(hostUsages).appendAll(BUILT_IN);
    }

    /** The console for a game. */
    public static <S, A, E> GameConsole<S, A, E> of(Game<?, S, A, E> game) {
        return new GameConsole<>(game, game.ruleSet().narrator(), List.empty());
    }

    /** The same console, with a command that the host handles itself, such as {@code save FILE}, in its help. */
    public GameConsole<S, A, E> mentioning(Usage usage) {
        return new GameConsole<>(game, narrator, hostUsages.append(usage));
    }

    /** The same console, telling events in the host's own words. */
    public GameConsole<S, A, E> narratedBy(Narrator<E> narrator) {
        return new GameConsole<>(game, narrator, hostUsages);
    }

    /** Every command that {@code help} lists. */
    public Seq<Usage> usages() {
        return usages;
    }

    /** Tells how a new match was set up. For a match that has been played on, it tells nothing. */
    public Reply<S, A, E> open(Match<S, A, E> match) {
        return told(Kind.STARTED, match, match.step() == 0 ? seen(match, match) : List.empty());
    }

    /**
     * Answers one line.
     *
     * @throws ScriptedDiceException only if the match has a list of faces that does not fit
     */
    public Reply<S, A, E> respond(Match<S, A, E> match, String line) {
        if (isBlank(line)) {
            return Reply.of(Kind.SKIPPED, match, "");
        }
        Either<Rejection, Command> typed = Command.parse(line);
        return orRejected(
                match,
                () -> Command.parse(line, usages)
                        .flatMap(command -> respond(match, command, typed.contains(command) ? line : command.line())));
    }

    /** Takes an action that was chosen some other way, such as by a key or a bot, and answers as for its command. */
    public Reply<S, A, E> play(Match<S, A, E> match, A action) {
        return orRejected(match, () -> playAll(match, List.of(action)));
    }

    private Reply<S, A, E> orRejected(Match<S, A, E> match, Supplier<Either<Rejection, Reply<S, A, E>>> answer) {
        try {
            return answer.get().getOrElseGet(rejection -> Reply.rejected(match, rejection));
        } catch (ModException e) {
            return Reply.rejected(match, e.asRejection());
        }
    }

    private Either<Rejection, Reply<S, A, E>> respond(Match<S, A, E> match, Command command, String line) {
        if (command.arguments().isEmpty()) {
            Option<Either<Rejection, Reply<S, A, E>>> builtIn = builtIn(match, command.verb());
            if (builtIn.isDefined()) {
                return builtIn.get();
            }
        }
        return game.ruleSet()
                .notation()
                .parseAll(line)
                .mapLeft(rejection -> rejection.code().equals(Command.UNKNOWN) ? unknown(command) : rejection)
                .flatMap(actions -> playAll(match, actions));
    }

    private Option<Either<Rejection, Reply<S, A, E>>> builtIn(Match<S, A, E> match, String verb) {
        if (verb.equals(RESTART.verb()) && match.status().isOver()) {
            Match<S, A, E> fresh = Match.start(match.rules(), match.rng());
            return Option.some(Either.right(
                    open(match.historyLimit().map(fresh::keepingLast).getOrElse(fresh))));
        }
        return switch (verb) {
            case "help" -> Option.some(Either.right(Reply.of(Kind.ANSWERED, match, help())));
            case "exit" -> Option.some(Either.right(Reply.of(Kind.EXITED, match, "Goodbye.")));
            case "undo" -> Option.some(match.undo().map(this::undone));
            case "redo" -> Option.some(match.redo().map(next -> told(Kind.REDONE, next, seen(match, next))));
            default ->
                game.query(verb, match.state()).map(answer -> Either.right(Reply.of(Kind.ANSWERED, match, answer)));
        };
    }

    private Rejection unknown(Command command) {
        if (command.verb().equals(RESTART.verb()) && command.arguments().isEmpty()) {
            return Rejection.of("game-not-over", "This game is not over yet.");
        }
        return command.mismatch(usages);
    }

    /** A line that stands for many actions stops early, and well, if the game ends on the way. */
    private Either<Rejection, Reply<S, A, E>> playAll(Match<S, A, E> match, Seq<A> actions) {
        Match<S, A, E> now = match;
        Vector<E> events = Vector.empty();
        for (A action : actions) {
            Either<Rejection, Match<S, A, E>> next = now.play(action);
            if (next.isLeft()) {
                return Either.left(next.getLeft());
            }
            events = events.appendAll(seen(now, next.get()));
            now = next.get();
            if (now.status().isOver()) {
                break;
            }
        }
        return Either.right(told(Kind.PLAYED, now, events));
    }

    private Seq<E> seen(Match<S, A, E> before, Match<S, A, E> after) {
        return game.perspective()
                .events(
                        before.state(),
                        after.events(),
                        after.state(),
                        before.status().side());
    }

    private Reply<S, A, E> told(Kind kind, Match<S, A, E> match, Seq<E> events) {
        return Reply.of(kind, match, narrator.narrateAll(events).mkString("\n"), events);
    }

    private Reply<S, A, E> undone(Match<S, A, E> match) {
        String action = game.ruleSet().notation().format(match.undone().head());
        return Reply.of(Kind.UNDONE, match, "Undid " + Text.quote(action) + ".");
    }

    private String help() {
        int width = usages.map(usage -> usage.syntax().length()).max().get() + 2;
        return usages.map(usage ->
                        (usage.syntax() + " ".repeat(width - usage.syntax().length()) + usage.summary()).strip())
                .mkString("\n");
    }

    private static boolean isBlank(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (!Command.isSpace(line.charAt(i))) {
                return false;
            }
        }
        return true;
    }
}
