package games.referee.core;

import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Who sits at a game: whose move it is, what each may do, and what each scores. Seats count from 0, and by default are
 * the sides of {@link Status}. Get it from {@link Game#seats()}.
 *
 * <p>A <em>move</em> is one seat's part in an action. Most actions are one seat's alone, and then the move is the
 * action. Where seats move at once, the rules' action holds all their moves, and is taken when all are in.
 *
 * @param <S> the state
 * @param <A> the actions and moves
 */
public final class Seats<S, A> {
    /**
     * Something that each seat has in a state, such as its score.
     *
     * @param <R> the rules' own class
     * @param <S> the state
     * @param <T> the answer
     */
    @FunctionalInterface
    public interface Each<R, S, T> {
        /** The answer for one seat. */
        T of(R rules, S state, int seat);
    }

    /**
     * Says whose a listed action is.
     *
     * @param <R> the rules' own class
     * @param <S> the state
     * @param <A> the actions
     */
    @FunctionalInterface
    public interface Split<R, S, A> {
        /** The seat's part in the action, which the notation must be able to write; none if the seat has no say. */
        Option<A> moveOf(R rules, S state, A action, int seat);
    }

    /**
     * Throws anew all that a seat cannot know, so that a bot can search without peeking.
     *
     * @param <R> the rules' own class
     * @param <S> the state
     */
    @FunctionalInterface
    public interface Redeal<R, S> {
        /** A state that looks the same to the seat. It must depend on nothing that the seat cannot see. */
        S redeal(R rules, S state, int seat, Step<?> step);
    }

    /** What the descriptor says, joined to the rules. Its functions ignore their first argument. */
    record Plan<S, A>(
            Lazy<Integer> count,
            boolean isCooperative,
            boolean seeAlike,
            Option<Split<Object, S, A>> split,
            Option<Each<Object, S, Integer>> score,
            Option<Redeal<Object, S>> redeal) {}

    private static final int SAMPLE_GAMES = 20;
    private static final int SAMPLE_STEPS = 200;

    private final Rules<S, A, ?> rules;
    private final Plan<S, A> plan;

    Seats(Rules<S, A, ?> rules, Plan<S, A> plan) {
        this.rules = rules;
        this.plan = plan;
    }

    /** How many there are. Where the descriptor does not say, it is how many sides are met in some random games. */
    public int count() {
        return plan.count.get();
    }

    /** Whether the seats are one side, which wins or loses together. */
    public boolean isCooperative() {
        return plan.isCooperative;
    }

    /** Whether all seats have one view, so that none has a secret from another. */
    public boolean seeAlike() {
        return plan.seeAlike || count() == 1;
    }

    /** Whether the side to move always owns the whole action. Otherwise several seats may be to move. */
    public boolean takeTurns() {
        return plan.split.isEmpty();
    }

    /** The seats that may move now, in order. */
    public Seq<Integer> toMove(S state) {
        Status status = rules.status(state);
        if (status.isOver() || takeTurns()) {
            return status.isOver() ? List.empty() : List.of(status.side());
        }
        Seq<A> legal = rules.legalActions(state);
        return List.range(0, count())
                .filter(seat ->
                        legal.exists(action -> moveOf(state, action, seat).isDefined()));
    }

    /** What the seat may do now, in a stable order; nothing if it is not to move. */
    public Seq<A> moves(S state, int seat) {
        if (takeTurns()) {
            return rules.status(state).side() == seat ? rules.legalActions(state) : List.empty();
        }
        return rules.legalActions(state)
                .flatMap(action -> moveOf(state, action, seat))
                .distinct();
    }

    /** The seat's part in a listed action; none if it has no say in it. */
    public Option<A> moveOf(S state, A action, int seat) {
        return takeTurns()
                ? Option.when(rules.status(state).side() == seat, action)
                : plan.split.get().moveOf(rules, state, action, seat);
    }

    /** The first listed action for which each seat that has a say has made its move; none while some are awaited. */
    public Option<A> join(S state, Map<Integer, A> movesBySeat) {
        java.util.List<Option<A>> made = List.range(
                        0, Math.max(count(), rules.status(state).side() + 1))
                .map(movesBySeat::get)
                .toJavaList();
        return rules.legalActions(state).find(action -> isJoined(state, action, made));
    }

    private boolean isJoined(S state, A action, java.util.List<Option<A>> made) {
        boolean hasOwner = false;
        for (int seat = 0; seat < made.size(); seat++) {
            Option<A> move = moveOf(state, action, seat);
            if (move.isDefined() && !move.equals(made.get(seat))) {
                return false;
            }
            hasOwner |= move.isDefined();
        }
        return hasOwner;
    }

    /** Whether the game has scores of its own. Otherwise a winner scores 1, and every other seat 0. */
    public boolean hasScores() {
        return plan.score.isDefined();
    }

    /** The seat's score, where more is better. It counts once the game is over. */
    public int score(S state, int seat) {
        if (hasScores()) {
            return plan.score.get().of(rules, state, seat);
        }
        return hasWon(state, seat) ? 1 : 0;
    }

    /** Whether the seat, or its side, has won. */
    public boolean hasWon(S state, int seat) {
        Status status = rules.status(state);
        return status.kind() == Status.Kind.WON && (plan.isCooperative || status.side() == seat);
    }

    /** Whether the game can {@link #redeal}. */
    public boolean canRedeal() {
        return plan.redeal.isDefined();
    }

    /** The state with all that the seat cannot know thrown anew; or the state itself, if the game has no redeal. */
    public S redeal(S state, int seat, Step<?> step) {
        return canRedeal() ? plan.redeal.get().redeal(rules, state, seat, step) : state;
    }

    /** The same seats, at a variant. */
    <T> Seats<T, A> through(Rules<T, A, ?> variant, Carrier<S, T> carrier) {
        return new Seats<>(
                variant,
                new Plan<T, A>(
                        plan.count,
                        plan.isCooperative,
                        plan.seeAlike,
                        plan.split.map(
                                own -> (unused, state, action, seat) -> moveOf(carrier.below(state), action, seat)),
                        plan.score.map(own -> (unused, state, seat) -> score(carrier.below(state), seat)),
                        plan.redeal.map(own -> (unused, state, seat, step) ->
                                carrier.with(state, redeal(carrier.below(state), seat, step)))));
    }

    static <S, A> int sidesMet(Rules<S, A, ?> rules) {
        int highest = 0;
        for (int seed = 0; seed < SAMPLE_GAMES; seed++) {
            Transition<S, ?> start = rules.start(Rng.seeded(seed));
            Playout<S, A> game = Playout.from(rules, start.state(), start.rng());
            highest = Math.max(highest, game.status().side());
            for (int i = 0; i < SAMPLE_STEPS && !game.legalActions().isEmpty(); i++) {
                game.play(game.pick(game.legalActions()));
                highest = Math.max(highest, game.status().side());
            }
        }
        return highest + 1;
    }
}
