package games.referee.harness.play;

import games.referee.core.Command;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Match;
import games.referee.core.Rejection;
import games.referee.core.Reply;
import games.referee.core.Text;
import games.referee.core.Usage;
import games.referee.harness.Failure;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.TreeSet;
import io.vavr.control.Option;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A match in progress: core's console or a {@link Seating}, with the match kept between lines, and with {@code save}. */
public final class Session<S, A, E> {
    static final String SAVE_TELLS_ALL = "A save holds every secret, and the dice to come.";

    private static final Usage SAVE = new Usage("save [FILE]", "Save the game; with no FILE, where it was last saved");
    private static final Pattern SAVE_LINE = Pattern.compile("(?is)[\\h\\ufeff]*save(?:\\h+(.*))?");
    private static final int SHORT_HISTORY = 100;

    private final Game<?, S, A, E> game;
    private final GameConsole<S, A, E> console;
    private Option<String> saveFile;
    private volatile Match<S, A, E> match;
    private Option<Seating<S, A, E>> seating = Option.none();
    private Set<Integer> savers = TreeSet.empty();
    private boolean isClosed;

    /** Even letting go of history takes memory, and a full heap has none. */
    private final AtomicReference<byte[]> reserve = new AtomicReference<>(new byte[2_000_000]);

    /** Begins with a match, and the file for a bare {@code save} if there is one. */
    public Session(Game<?, S, A, E> game, Match<S, A, E> match, Option<String> saveFile) {
        this.game = game;
        this.console = GameConsole.of(game).mentioning(SAVE);
        this.match = match;
        this.saveFile = saveFile;
    }

    /** From now on, play is from a seat. */
    void sit(Seating<S, A, E> seated) {
        seating = Option.some(seated);
        match = seated.match();
    }

    Option<Seating<S, A, E>> seating() {
        return seating;
    }

    /** The seat that is being played; none if the user plays every side, and may be the game master too. */
    public Option<Integer> seat() {
        return seating.map(Seating::seat);
    }

    /** Actions that the user may type now, as examples for completion. */
    public Seq<A> examples() {
        return seat().map(seat -> game.seats().moves(match.state(), seat))
                .getOrElse(() -> match.legalActions().appendAll(game.hostActions(match.state())));
    }

    /** The seats that have used {@code save}. */
    Set<Integer> savers() {
        return savers;
    }

    /** The game. */
    public Game<?, S, A, E> game() {
        return game;
    }

    /** The match as it stands. */
    public Match<S, A, E> match() {
        return match;
    }

    /** Every command that {@code help} lists. */
    public Seq<Usage> usages() {
        return console.usages();
    }

    /** The file that a bare {@code save} would write. */
    public Option<String> saveFile() {
        return saveFile;
    }

    /** Tells how a new match was set up. */
    public Answer<E> open() {
        return seating.map(seated -> seated.news(Reply.Kind.STARTED)).getOrElse(() -> Answer.of(console.open(match)));
    }

    /** Answers a typed line. */
    public Answer<E> respond(String line) {
        Matcher save = SAVE_LINE.matcher(line);
        if (line.length() > Command.MAX_LENGTH || !save.matches()) {
            return seating.flatMap(
                            seated -> seated.respond(line, usages()).map(answer -> accept(seated.match(), answer)))
                    .getOrElse(() -> accept(console.respond(match, line)));
        }
        String file = fileNamed(Option.of(save.group(1)).getOrElse("").strip());
        return Option.when(!file.isEmpty(), file)
                .orElse(saveFile)
                .map(this::save)
                .getOrElse(Answer.refusing(Command.badArgument("Write it as: save FILE.")));
    }

    /** Takes an action that a key or a bot chose. */
    public Answer<E> play(A action) {
        return accept(console.play(match, action));
    }

    /** Gives the last match. A signal may close the session in mid-move, and that move is then never reported. */
    synchronized Match<S, A, E> close() {
        isClosed = true;
        return match;
    }

    /**
     * Lets go of history, so that there is memory to save in: the first time of all but the latest, then of that too.
     *
     * @return whether there was anything to let go of
     */
    synchronized boolean shedHistory() {
        boolean isFirst = reserve.getAndSet(null) != null;
        seating = Option.none();
        boolean hadHistory = match.canUndo();
        match = match.keepingLast(
                isFirst ? Math.min(SHORT_HISTORY, match.historyLimit().getOrElse(SHORT_HISTORY)) : 0);
        return isFirst || hadHistory;
    }

    private Answer<E> accept(Reply<S, A, E> reply) {
        return accept(reply.match(), Answer.of(reply));
    }

    private synchronized Answer<E> accept(Match<S, A, E> next, Answer<E> answer) {
        if (isClosed) {
            throw Failure.problem("");
        }
        match = next;
        return answer;
    }

    private Answer<E> save(String file) {
        try {
            if (!saveFile.contains(file)) {
                Stored.SAVE.requireWritable(file, game.ruleSet());
            }
            Seq<String> warnings = Stored.SAVE.write(file, game, match);
            saveFile = Option.some(file);
            savers = savers.addAll(seat());
            if (seating.isDefined()) {
                warnings = warnings.append(SAVE_TELLS_ALL
                        + (game.seats().takeTurns() ? "" : " It leaves out moves that wait for another seat's."));
            }
            return Answer.saying(
                    warnings.prepend("Saved to " + Text.printable(file) + ".").mkString("\n"));
        } catch (Failure failure) {
            return Answer.refusing(Rejection.of("save-failed", String.valueOf(failure.getMessage())));
        }
    }

    /** No shell has seen the line, so quotes and the home folder's tilde are ours to read. */
    private static String fileNamed(String typed) {
        String name = typed.replaceFirst("^([\"'])(.*)\\1$", "$2");
        return name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
    }
}
