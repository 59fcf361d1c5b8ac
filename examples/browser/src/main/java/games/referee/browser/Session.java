package games.referee.browser;

import games.referee.core.Decision;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.ModException;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;

/** One game in the page: its timeline, the step that is shown, and what has been told. */
final class Session<S, A, E> {
    private static final int LINES_SHOWN = 60;

    private record Line(int step, String text) {}

    private final Game<?, S, A, E> game;
    private final Seat<S, A, E> seat;
    private final Option<Opponent<S, A>> opponent;
    private final long seed;
    private final Policy<S, A> freshBot;

    /** The step at which the player first has a move. */
    private final int firstStep;

    /** The command of each step. A game is stored every second, which leaves no time to write them all anew. */
    private final ArrayList<String> written = new ArrayList<>();

    /** Seeking back from the end replays from one checkpoint, where seeking forward would replay every step. */
    private Match<S, A, E> end;

    private Match<S, A, E> now;
    private Seq<E> events = List.empty();
    private List<Line> newestFirst = List.empty();
    private Policy<S, A> bot;

    /** A player who has one seat needs an opponent, who plays the others. */
    Session(Seat<S, A, E> seat, Option<Opponent<S, A>> opponent, long seed) {
        this.game = seat.game();
        this.seat = seat;
        this.opponent = opponent;
        this.seed = seed;
        this.freshBot = game.ruleSet()
                .botNames()
                .headOption()
                .flatMap(game::bot)
                .getOrElse(
                        Policy.of((state, rng) -> rng.<A>pick(seat.moves(state)).value()));
        this.bot = freshBot;
        this.end = game.start(seed);
        this.now = end;
        reach(end);
        letOthersMove();
        this.firstStep = (int) now.step();
    }

    /** Makes the player's move and then the other seats', or says why not. */
    Option<Rejection> play(String command) {
        bot = freshBot;
        return game.ruleSet().notation().parse(command).fold(Option::some, this::move);
    }

    /** Lets the bot make the player's move, with the chance that it has in the harness. */
    void playBot() {
        if (now.status().isOver()) {
            return;
        }
        if (seat.number() == Seat.EVERY) {
            Decision<S, A> decision = bot.decide(now.state(), Policy.rngFor(seed, now.step()));
            bot = decision.next();
            move(decision.action());
        } else {
            move(botsMove(seat.number()));
        }
    }

    private Option<Rejection> move(A move) {
        Option<Rejection> refusal = seat.number() == Seat.EVERY ? Option.none() : seat.refusal(now.state(), move);
        if (refusal.isDefined()) {
            return refusal;
        }
        events = List.empty();
        return take(seat.number() == Seat.EVERY ? move : joined(TreeMap.of(seat.number(), move)))
                .orElse(this::letOthersMove);
    }

    /** Forgets every step. */
    void rewind() {
        now = end.seek(0).get();
        end = now;
        written.clear();
        newestFirst = toldSoFar();
    }

    /** The actions that a line of {@link #commands} stands for. They are whole, so no bot adds to them. */
    Either<Rejection, Iterator<Replaying.Move>> read(String line) {
        return game.ruleSet()
                .notation()
                .parseAll(line)
                .map(actions -> actions.iterator().map(action -> () -> {
                    events = List.empty();
                    return take(action);
                }));
    }

    Option<Rejection> letOthersMove() {
        Option<Rejection> failure = Option.none();
        while (failure.isEmpty() && !seat.isAwaited(now.state())) {
            failure = take(joined(TreeMap.empty()));
        }
        return failure;
    }

    /** The action that holds these moves, and as many of the bots' as it needs. */
    private A joined(Map<Integer, A> moves) {
        return game.seats().join(now.state(), moves).getOrElse(() -> {
            int next = game.seats()
                    .toMove(now.state())
                    .find(other -> !moves.containsKey(other))
                    .getOrElseThrow(() -> new IllegalStateException("No legal action holds the moves " + moves));
            return joined(moves.put(next, botsMove(next)));
        });
    }

    private A botsMove(int number) {
        Rng chance = Policy.rngFor(seed, now.step()).fork(number);
        return opponent.get().move(now.state(), number, chance);
    }

    private Option<Rejection> take(A action) {
        try {
            return now.play(action)
                    .peek(next -> {
                        written.subList((int) now.step(), written.size()).clear();
                        written.add(game.ruleSet().notation().format(action));
                        reach(next);
                    })
                    .swap()
                    .toOption();
        } catch (ModException e) {
            return Option.some(e.asRejection());
        }
    }

    private void reach(Match<S, A, E> next) {
        Seq<E> seen = seat.seen(now.state(), next.events(), next.state());
        newestFirst = toldSoFar();
        for (String sentence : game.ruleSet().narrator().narrateAll(seen)) {
            newestFirst = newestFirst.prepend(new Line((int) next.step(), sentence));
        }
        events = events.isEmpty() ? seen : events.appendAll(seen);
        now = next;
        end = next;
    }

    /** Shows the step, or the nearest that there is. It passes over those at which the player has no move. */
    void seek(int step) {
        boolean isBack = step < now.step();
        now = end.seek(Math.max(0, Math.min(step, end.step()))).get();
        while (isBack && now.canUndo() && !seat.isAwaited(now.state())) {
            now = now.undo().get();
        }
        while (now.canRedo() && !seat.isAwaited(now.state())) {
            now = now.redo().get();
        }
        events = List.empty();
        bot = freshBot;
    }

    private List<Line> toldSoFar() {
        return newestFirst.dropWhile(line -> line.step() > now.step());
    }

    JsonObject frame() {
        return seat.frame(now.state(), events)
                .put("step", (int) now.step())
                .put("steps", (int) end.step())
                .put("firstStep", firstStep)
                .put("told", toldSoFar().size());
    }

    JsonObject log() {
        return new JsonObject()
                .list(
                        "lines",
                        toldSoFar().take(LINES_SHOWN).reverse(),
                        line -> new JsonObject().put("step", line.step()).put("text", line.text()));
    }

    JsonObject legal() {
        return new JsonObject().list("actions", seat.moves(now.state()), seat::button);
    }

    JsonObject offers() {
        return seat.offers(now.state());
    }

    JsonObject odds(String command, Effort effort) {
        return seat.odds(now.state(), command, effort);
    }

    Seat<S, A, E> seat() {
        return seat;
    }

    Seq<E> events() {
        return events;
    }

    Seq<String> commands() {
        return seat.presenter().script(Vector.ofAll(written).take((int) now.step()));
    }

    Seq<String> timeline() {
        return seat.presenter().script(Vector.ofAll(written));
    }
}
