package games.referee.core;

import io.vavr.collection.Seq;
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
    private final RuleSet<C, S, A, E> ruleSet;
    private final C config;
    private final Parts.Bound<?, S, A, E> parts;
    private final Perspective<S, E> perspective;

    Game(RuleSet<C, S, A, E> ruleSet, C config, Parts.Bound<?, S, A, E> parts) {
        this.ruleSet = ruleSet;
        this.config = config;
        this.parts = parts;
        this.perspective = parts.perspective();
        parts.rules().noteOrigin(ruleSet.id(), config);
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
        return perspective;
    }

    /** The state as lines of plain text, if the game draws one. */
    public Option<String> board(S state) {
        return parts.board(state);
    }

    /** The answer to one of {@link RuleSet#queries()}; none if there is no such query. */
    public Option<String> query(String name, S state) {
        return parts.query(name, state);
    }

    /** One of {@link RuleSet#botNames()}, with nothing remembered; none if there is no such bot. */
    public Option<Policy<S, A>> bot(String name) {
        return parts.bot(name);
    }

    /** Examples of the host actions in a state. */
    public Seq<A> hostActions(S state) {
        return parts.hostActions(state);
    }

    /** The value that a save holds for the state: of {@link RuleSet#snapshotType()}, or else the state itself. */
    public Object snapshot(S state) {
        return parts.snapshot(state);
    }

    /** The value that a fingerprint hashes in place of the snapshot, if the rule set gives one. */
    public Option<Object> digest(S state) {
        return parts.digest(state);
    }

    /**
     * The state for a value that {@link #snapshot} gave, with its invariants checked.
     *
     * @throws InvalidValueException if it breaks one
     */
    public S restore(Object snapshot) {
        S state = parts.restore(snapshot);
        rules().validate(state);
        return state;
    }

    @Override
    public String toString() {
        return "Game[" + ruleSet.id() + "]";
    }
}
