package games.referee.table;

import games.referee.core.Game;
import games.referee.core.InvalidValueException;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One peer's side of a real-time game, as an immutable value. It plays on at once, predicting that the other seats repeat
 * their last moves, and plays the frames again when their real moves come.
 *
 * <p>For each frame a host gives it the packets that have come with {@link #receive}, calls {@link #advance}, draws the
 * {@link #state()}, and sends the {@link #packet()} to every other peer. Packets may be late, lost, repeated or out of
 * order. Every peer holds the whole state and the dice, so it is not for games with secrets.
 *
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Rollback<S, A, E> {
    private static final String BETWEEN_SEATS = "\n\n";

    private record Terms<S, A, E>(
            Game<?, S, A, E> game,
            A idle,
            int inputDelay,
            int window,
            int checkEvery,
            Map<String, Function<S, String>> parts) {

        Check check(int number, Frame<S, A, E> frame) {
            return Check.of(number, game, frame.state(), frame.rng(), parts);
        }
    }

    private final Terms<S, A, E> terms;
    private final Exchange<A> exchange;
    private final int confirmed;

    /** The last confirmed frame, and then the predicted ones. */
    private final Vector<Frame<S, A, E>> frames;

    private final Seq<E> certainEvents;

    private Rollback(
            Terms<S, A, E> terms,
            Exchange<A> exchange,
            int confirmed,
            Vector<Frame<S, A, E>> frames,
            Seq<E> certainEvents) {
        this.terms = terms;
        this.exchange = exchange;
        this.confirmed = confirmed;
        this.frames = frames;
        this.certainEvents = certainEvents;
    }

    /**
     * Begins the session of one seat. All peers need the same game, config, idle move and RNG.
     *
     * @param idle the move of a seat that does nothing
     */
    public static <S, A, E> Builder<S, A, E> builder(Game<?, S, A, E> game, int seat, A idle) {
        return new Builder<>(game, seat, idle);
    }

    /**
     * Takes a packet from another peer. Its moves are played at the next {@link #advance}.
     *
     * @param seat the sender, as the host knows it
     * @return the session; or the rejection {@code bad-packet}, with the cause
     */
    public Either<Rejection, Rollback<S, A, E>> receive(int seat, String packet) {
        return orBadPacket(() -> {
            Require.range("seat", seat, 0, exchange.peers().size() - 1);
            Require.that(seat != exchange.seat(), "seat", "is our own");
            Exchange<A> heard = exchange.hearing(seat, Packet.parse(packet, terms.game));
            return new Rollback<>(terms, heard, confirmed, frames, List.empty());
        });
    }

    private static <T> Either<Rejection, T> orBadPacket(Supplier<T> reading) {
        try {
            return Either.right(reading.get());
        } catch (InvalidValueException e) {
            return Table.refuse("bad-packet", "Bad packet: " + e.getMessage());
        }
    }

    /**
     * Plays again what was predicted wrongly, and then one more frame. If it {@link #isStalled()}, there is no new frame
     * and the input is dropped.
     *
     * @param input our seat's move, which takes effect after the input delay; if it is illegal then, it counts as idle
     * @throws InvalidValueException if it is a host action
     * @throws games.referee.core.ModException if a mod fails in a confirmed frame, as it will at every peer
     */
    public Rollback<S, A, E> advance(A input) {
        Require.that(!terms.game.isHostAction(input), "input", "is a host action");
        if (isStalled()) {
            return playedTo(frame(), exchange);
        }
        Vector<A> own = exchange.movesOf(exchange.seat());
        int due = frame() + terms.inputDelay;
        Vector<A> longer = own.size() > due ? own : own.padTo(due, terms.idle).append(input);
        return playedTo(frame() + 1, exchange.withMoves(exchange.seat(), longer));
    }

    private Rollback<S, A, E> playedTo(int last, Exchange<A> known) {
        int sure = Math.min(last, known.complete());
        Exchange<A> checked = known;
        Vector<E> certain = Vector.empty();
        Frame<S, A, E> frame = frames.head();
        Vector<Frame<S, A, E>> kept = Vector.of(frame);
        boolean isAsPredicted = true;
        for (int number = confirmed + 1; number <= last; number++) {
            Map<Integer, A> moves = known.movesAt(number - 1, terms.idle);
            isAsPredicted = isAsPredicted
                    && number <= frame()
                    && frames.get(number - confirmed).moves().equals(moves);
            frame = isAsPredicted ? frames.get(number - confirmed) : frame.next(terms.game, moves, terms.idle);
            if (number > sure) {
                kept = kept.append(frame);
                continue;
            }
            if (frame.failure().isDefined()) {
                throw frame.failure().get();
            }
            kept = Vector.of(frame);
            certain = certain.appendAll(frame.events());
            if (number % terms.checkEvery == 0) {
                checked = checked.withCheck(terms.check(number, frame));
            }
        }
        return new Rollback<>(terms, checked, sure, kept, certain);
    }

    /** Whether {@link #advance} would wait, because a peer is a whole window behind or there is a {@link #desync()}. */
    public boolean isStalled() {
        return frame() - exchange.complete() >= terms.window || desync().isDefined();
    }

    /** The state to draw, which may rest on predictions. */
    public S state() {
        return frames.last().state();
    }

    /** How many frames lead to {@link #state()}. They go on passing after the game's end, with nothing happening. */
    public int frame() {
        return confirmed + frames.size() - 1;
    }

    /** The latest state that rests on no prediction. The game is over only when this says so. */
    public S confirmedState() {
        return frames.head().state();
    }

    /** How many frames lead to {@link #confirmedState()}. */
    public int confirmedFrame() {
        return confirmed;
    }

    /** The events that became certain in the call that gave this session, so each is given once: the set-up's at the start. */
    public Seq<E> certainEvents() {
        return certainEvents;
    }

    /** The text to send to every other peer after each {@link #advance}, also when stalled and after the game's end. */
    public String packet() {
        return exchange.packet().text(terms.game.ruleSet().notation());
    }

    /** About how many frames this peer runs ahead of the slowest. Above 1, skipping a frame evens the rollbacks out. */
    public int lead() {
        return exchange.lead();
    }

    /** The first difference that was found in a confirmed frame. The session plays no further after one. */
    public Option<Desync> desync() {
        return exchange.desync();
    }

    /** Every move so far, as text for a peer that has lost its session. See {@link Builder#rejoin}. */
    public String history() {
        return List.range(0, exchange.peers().size())
                .map(seat -> exchange.record(seat).text(terms.game.ruleSet().notation()))
                .mkString(BETWEEN_SEATS);
    }

    @Override
    public String toString() {
        return "Rollback[seat " + exchange.seat() + ", frame " + frame() + ", confirmed " + confirmed + "]";
    }

    /**
     * Collects a session's terms.
     *
     * @param <S> the state
     * @param <A> the actions
     * @param <E> the events
     */
    public static final class Builder<S, A, E> {
        private final Game<?, S, A, E> game;
        private final int seat;
        private final A idle;
        private int inputDelay = 2;
        private int window = 8;
        private int checkEvery = 30;
        private Map<String, Function<S, String>> parts = TreeMap.empty();

        private Builder(Game<?, S, A, E> game, int seat, A idle) {
            Require.that(!game.isHostAction(idle), "idle", "is a host action");
            this.game = game;
            this.seat = Require.range("seat", seat, 0, game.seats().count() - 1);
            this.idle = idle;
        }

        /** Sets how many frames pass before our input takes effect, from 0 to 120; 2 by default. */
        public Builder<S, A, E> inputDelay(int frames) {
            inputDelay = Require.range("inputDelay", frames, 0, Exchange.MOST_FRAMES);
            return this;
        }

        /** Sets how many frames may rest on predictions, from 1 to 120; 8 by default. */
        public Builder<S, A, E> window(int frames) {
            window = Require.range("window", frames, 1, Exchange.MOST_FRAMES);
            return this;
        }

        /** Sets how often peers compare a confirmed frame; every 30th by default. With 1, a desync names the very frame. */
        public Builder<S, A, E> checkEvery(int frames) {
            checkEvery = Require.atLeast("checkEvery", frames, 1);
            return this;
        }

        /**
         * Adds a part that peers compare, beside the dice, the status, the scores, the board and the answer to each query.
         *
         * @param name one word, the same at every peer
         * @param text must be the same for equal states on every platform, as a fingerprint is
         */
        public Builder<S, A, E> compare(String name, Function<S, String> text) {
            Require.that(name.matches("[\\w-]+"), "name", "must be one word of letters, digits and hyphens");
            parts = parts.put(name, text);
            return this;
        }

        /** Sets the game up. */
        public Rollback<S, A, E> start(Rng rng) {
            var terms = new Terms<>(game, idle, inputDelay, window, checkEvery, parts);
            Frame<S, A, E> first = Frame.first(game.rules().start(rng));
            Exchange<A> exchange = Exchange.<A>among(game.seats().count(), seat).withCheck(terms.check(0, first));
            return new Rollback<>(terms, exchange, 0, Vector.of(first), first.events());
        }

        /**
         * Takes our seat up again by playing the game so far, whose events become certain at once.
         *
         * @param rng what the game was started with
         * @param history the {@link Rollback#history()} of a peer that got every packet that our lost session delivered
         * @return the session; or the rejection {@code bad-packet}, with the cause
         */
        public Either<Rejection, Rollback<S, A, E>> rejoin(Rng rng, String history) {
            Rollback<S, A, E> start = start(rng);
            return orBadPacket(() -> withHistory(start.exchange, history))
                    .map(known -> start.playedTo(known.complete(), known))
                    .map(now -> new Rollback<>(
                            now.terms,
                            now.exchange,
                            now.confirmed,
                            now.frames,
                            now.certainEvents.prependAll(start.certainEvents)));
        }

        private Exchange<A> withHistory(Exchange<A> empty, String history) {
            String[] records = history.split(BETWEEN_SEATS, -1);
            int seats = empty.peers().size();
            Require.that(records.length == seats, "history", "has " + records.length + " seats, not " + seats);
            Exchange<A> known = empty;
            for (int each = 0; each < seats; each++) {
                Packet<A> record = Packet.parse(records[each], game);
                Require.that(record.moves().size() == record.has().get(each), "history", "lacks moves of seat " + each);
                known = known.withMoves(each, record.moves().toVector());
            }
            return known;
        }
    }
}
