package games.referee.table;

import games.referee.core.Command;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.ModException;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.Text;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * The authority for a turn-based game, as an immutable value. A seat {@linkplain #submit submits} a command, and gets a
 * rejection or the next table. Rejections and {@link Update}s are all that a seat may be sent.
 *
 * <p>It is pure: the same start and the same accepted submissions give the same table, with the same answers, pending
 * moves, votes and bots. It remembers every step, so its memory grows with the game.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Table<S, A, E> {
    /** The command that asks to go back to before the sender's last move. */
    public static final String UNDO = "undo";

    /** The command that agrees to another seat's {@link #UNDO}. */
    public static final String ALLOW_UNDO = "allow-undo";

    /** The command that lets bots play on, after they have stopped at their {@linkplain Builder#botLimit limit}. */
    public static final String GO_ON = "go-on";

    private record Terms(boolean allowsUndo, int botLimit) {}

    private record Key(int seat, String id) {}

    /** The table just after a submission, and its step just before. */
    private record Receipt<S, A, E>(Sitting<S, A, E> after, long step) {}

    private final Terms terms;
    private final Sitting<S, A, E> sitting;
    private final Map<Key, Receipt<S, A, E>> receipts;

    private Table(Terms terms, Sitting<S, A, E> sitting, Map<Key, Receipt<S, A, E>> receipts) {
        this.terms = terms;
        this.sitting = sitting;
        this.receipts = receipts;
    }

    /** Begins a table for the game, with a person at every seat and no undo. */
    public static <S, A, E> Builder<S, A, E> builder(Game<?, S, A, E> game) {
        return new Builder<>(game);
    }

    /**
     * Takes a command, and then the bots' moves. A move that waits for other seats' may be replaced until all are in.
     *
     * @return the next table; this very table, if the seat's id was accepted before; or the rejection
     * @throws IllegalStateException if a bot chooses an illegal move
     */
    public Either<Rejection, Table<S, A, E>> submit(Submission submission) {
        int seat = submission.seat();
        Key key = new Key(seat, submission.id());
        if (receipts.containsKey(key)) {
            return Either.right(this);
        }
        if (!sitting.seats().contains(seat) || sitting.now().isBot(seat)) {
            return refuse("wrong-seat", "No person sits at seat " + seat + ".");
        }
        if (submission.step() != step()) {
            return refuse("stale-step", "The table is at step " + step() + ", not " + submission.step() + ".");
        }
        try {
            return obey(seat, submission.command())
                    .map(next -> submission.rng().map(next::withDice).getOrElse(next))
                    .map(next -> Turns.playOn(next, terms.botLimit))
                    .map(next -> new Table<>(terms, next, receipts.put(key, new Receipt<>(next, step()))));
        } catch (ModException e) {
            // A mod's own words may quote the state.
            return game().seats().seeAlike()
                    ? Either.left(e.asRejection())
                    : refuse(e.asRejection().code(), "The mod " + Text.quote(e.mod()) + " failed.");
        }
    }

    private Either<Rejection, Sitting<S, A, E>> obey(int seat, String command) {
        String word = Command.parse(command)
                .toOption()
                .filter(parsed -> parsed.arguments().isEmpty())
                .map(Command::verb)
                .getOrElse("");
        if (word.equals(UNDO) || word.equals(ALLOW_UNDO)) {
            if (!terms.allowsUndo) {
                return refuse("undo-off", "This table has no undo.");
            }
            return word.equals(UNDO) ? Undoing.ask(sitting, seat) : Undoing.allow(sitting, seat);
        }
        if (word.equals(GO_ON)) {
            return watch(step()).awaited().exists(sitting.now()::isBot)
                    ? Either.right(sitting)
                    : refuse("no-bot-waiting", "No bot is waiting to go on.");
        }
        return game().ruleSet()
                .notation()
                .parse(command)
                .flatMap(action -> asMove(seat, action))
                .map(move -> sitting.withMove(seat, move));
    }

    private Either<Rejection, A> asMove(int seat, A action) {
        S state = sitting.state();
        if (game().isHostAction(action)) {
            return refuse("host-action", "That is the game master's move, not a player's.");
        }
        if (match().status().isOver()) {
            return refuse("game-over", "The game is over.");
        }
        Seq<A> moves = game().seats().moves(state, seat);
        if (moves.isEmpty()) {
            return refuse("not-your-turn", "It is not your turn.");
        }
        // The rules give their reasons knowing the whole state, as in "that card is in another hand".
        return Option.when(moves.contains(action), action)
                .orElse(() -> game().listed(state, action).filter(moves::contains))
                .toEither(() -> game().rules()
                        .check(state, action)
                        .filter(reason -> game().seats().seeAlike())
                        .getOrElse(Rejection.of("illegal-action", "That is not one of your moves now.")));
    }

    static <T> Either<Rejection, T> refuse(String code, String message) {
        return Either.left(Rejection.of(code, message));
    }

    /** What the seat was told when its submission with this id was accepted; none if none was. It never changes. */
    public Option<Update<E>> answer(int seat, String id) {
        return receipts.get(new Key(seat, id))
                .map(receipt -> new Telling<>(receipt.after, Option.some(seat)).since(receipt.step));
    }

    /**
     * What the seat may be told now.
     *
     * @param since the last step that it has seen, or -1 to be told the set-up too
     * @throws games.referee.core.InvalidValueException if there is no such seat
     */
    public Update<E> update(int seat, long since) {
        Require.range("seat", seat, 0, game().seats().count() - 1);
        return new Telling<>(sitting, Option.some(seat)).since(since);
    }

    /**
     * What a spectator may be told now. Where the seats see alike, that is their view and events. In a game with secrets
     * it is only the step, the status, who is awaited and the final scores.
     *
     * @param since the last step that it has seen, or -1 to be told the set-up too
     */
    public Update<E> watch(long since) {
        return new Telling<>(sitting, Option.none()).since(since);
    }

    /** Rises by one for each action and each undo. A move that waits for others, or a vote, leaves it as it is. */
    public long step() {
        return sitting.step();
    }

    /** The game. */
    public Game<?, S, A, E> game() {
        return sitting.game();
    }

    /**
     * The match, with every secret, for the host alone. It holds no pending move, and its history goes back only to the
     * last submission that had dice of its own.
     */
    public Match<S, A, E> match() {
        return sitting.now().match();
    }

    @Override
    public String toString() {
        return "Table[" + game().ruleSet().id() + ", step " + step() + "]";
    }

    /**
     * Collects a table's terms.
     *
     * @param <S> the state
     * @param <A> the actions
     * @param <E> the events
     */
    public static final class Builder<S, A, E> {
        private final Game<?, S, A, E> game;
        private Map<Integer, Policy<S, A>> bots = TreeMap.empty();
        private boolean allowsUndo;
        private int botLimit = 1_000;

        private Builder(Game<?, S, A, E> game) {
            this.game = game;
        }

        /** Seats a bot. It answers with the seat's move, or else with a whole action, of which the seat's part is taken. */
        public Builder<S, A, E> bot(int seat, Policy<S, A> bot) {
            bots = bots.put(Require.range("seat", seat, 0, game.seats().count() - 1), bot);
            return this;
        }

        /** Sets how many actions are taken in a row before bots stop and wait for {@link #GO_ON}; 1,000 by default. */
        public Builder<S, A, E> botLimit(int actions) {
            botLimit = Require.atLeast("botLimit", actions, 1);
            return this;
        }

        /** Lets a seat take its last move back, if all the others allow it. */
        public Builder<S, A, E> allowUndo() {
            allowsUndo = true;
            return this;
        }

        /** Sets a new game up. Bots that are to move do so at once. */
        public Table<S, A, E> start(Rng rng) {
            return resume(Match.start(game.rules(), rng));
        }

        /** Takes up a match of this game. Bots that are to move do so at once, and undo goes back no further than here. */
        public Table<S, A, E> resume(Match<S, A, E> match) {
            Sitting<S, A, E> start = Sitting.at(game, new Position<>(match, bots));
            return new Table<>(new Terms(allowsUndo, botLimit), Turns.playOn(start, botLimit), HashMap.empty());
        }
    }
}
