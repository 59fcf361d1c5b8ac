package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * A {@link RuleSet} with its config chosen: the rules, and the views, bots and snapshots that go with them. It is
 * immutable, and one serves any number of matches.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Game<C, S, A, E> {
    /** Two spellings of an action are taken to be one if they give the same on all of these. */
    private static final Seq<Rng> TRIAL_DICE =
            List.of(Rng.highest(), Rng.lowest(), Rng.seeded(1), Rng.seeded(2), Rng.seeded(3));

    private final RuleSet<C, S, A, E> ruleSet;
    private final C config;
    private final Parts<S, A, E> parts;

    Game(RuleSet<C, S, A, E> ruleSet, C config, Parts<S, A, E> parts) {
        this.ruleSet = ruleSet;
        this.config = config;
        this.parts = parts;
        parts.rules().noteMadeFor(this);
    }

    /** The game that made these rules; none if they were made directly. Rules that games share keep the first. */
    public static <S, A, E> Option<Game<?, S, A, E>> of(Rules<S, A, E> rules) {
        return rules.madeFor();
    }

    /** The descriptor. */
    public RuleSet<C, S, A, E> ruleSet() {
        return ruleSet;
    }

    /** The config. */
    public C config() {
        return config;
    }

    /** The rules for this config. */
    public Rules<S, A, E> rules() {
        return parts.rules();
    }

    /** Sets up a new match from a seed. */
    public Match<S, A, E> start(long seed) {
        return Match.start(rules(), seed);
    }

    /** What each side sees of states and events. */
    public Perspective<S, E> perspective() {
        return parts.perspective();
    }

    /** The state as lines of plain text, if the game draws one. */
    public Option<String> board(S state) {
        return parts.board().apply(state);
    }

    /** The state as one seat may see it drawn; none if the game draws it only for another seat, or not at all. */
    public Option<String> board(S state, int seat) {
        boolean mayLook = seats().seeAlike()
                || (seats().takeTurns() && rules().status(state).side() == seat);
        return parts.seatBoard().apply(state, seat).orElse(() -> mayLook ? board(state) : Option.none());
    }

    /** Who sits at the game, whose move it is, and the scores. */
    public Seats<S, A> seats() {
        return parts.seats();
    }

    /** The game at the bottom of a stack of variants, with their functions; for any other game, itself. */
    public Game<?, ?, A, E> original() {
        return parts.original().getOrElse(this);
    }

    /** The answer to one of {@link RuleSet#queries()}; none if there is no such query. */
    public Option<String> query(String name, S state) {
        return parts.query().apply(name, state);
    }

    /** One of {@link RuleSet#botNames()}, with nothing remembered; none if there is no such bot. */
    public Option<Policy<S, A>> bot(String name) {
        return parts.bot().apply(name);
    }

    /** Examples of the host actions in a state. */
    public Seq<A> hostActions(S state) {
        return parts.hostActions().apply(state);
    }

    /** Whether the action is the game master's, and so not for a player to take. See {@link HostAction}. */
    public boolean isHostAction(A action) {
        return parts.isHostAction().test(action);
    }

    /**
     * A player's action as {@code legalActions} spells it: itself, or the first listed action that does the same. It is
     * none for a host action and for one that is rejected.
     */
    public Option<A> listed(S state, A action) {
        if (isHostAction(action)) {
            return Option.none();
        }
        Seq<A> legal = rules().legalActions(state);
        if (legal.contains(action) || rules().check(state, action).isDefined()) {
            return legal.find(action::equals);
        }
        for (Rng rng : TRIAL_DICE) {
            Either<Rejection, Transition<S, E>> result = rules().apply(state, action, rng);
            legal = legal.filter(other -> rules().apply(state, other, rng).equals(result));
        }
        return legal.headOption();
    }

    /** The value that a save holds for the state: of {@link RuleSet#snapshotType()}, or else the state itself. */
    public Object snapshot(S state) {
        return parts.snapshot().apply(state);
    }

    /** The value that a fingerprint hashes in place of the snapshot, if the rule set gives one. */
    public Option<Object> digest(S state) {
        return parts.digest().apply(state);
    }

    /**
     * The state for a value that {@link #snapshot} gave, with its invariants checked.
     *
     * @throws InvalidValueException if it breaks one
     */
    public S restore(Object snapshot) {
        S state = parts.restore().apply(snapshot);
        rules().validate(state);
        return state;
    }

    Parts<S, A, E> parts() {
        return parts;
    }

    @Override
    public String toString() {
        return "Game[" + ruleSet.id() + "]";
    }
}
