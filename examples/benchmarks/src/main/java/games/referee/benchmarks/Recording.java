package games.referee.benchmarks;

import games.referee.core.Decision;
import games.referee.core.Match;
import games.referee.core.Playout;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.Rules;
import games.referee.core.Transition;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A bot's games as places in the list of legal actions, so that playing them back times the rules and not the bot. It
 * plays round and round.
 */
final class Recording<S, A, E> {
    /** Where playback takes up, when that is not where the step before left off. Games count from 0. */
    record Cut<S>(int game, S state, Rng rng) {}

    private final Rules<S, A, E> rules;
    private final int[] choices;
    private final List<@Nullable Cut<S>> cuts;
    private int at;
    private S state;
    private Rng rng;
    private Playout<S, A> playout;

    private Recording(Rules<S, A, E> rules, int[] choices, List<@Nullable Cut<S>> cuts) {
        this.rules = rules;
        this.choices = choices;
        this.cuts = cuts;
        Cut<S> first = Objects.requireNonNull(cuts.get(0));
        state = first.state();
        rng = first.rng();
        playout = Playout.from(rules, state, rng);
    }

    /** Records from new games, whose seeds are their numbers. */
    static <S, A, E> Recording<S, A, E> of(Rules<S, A, E> rules, Policy<S, A> bot, int steps) {
        return of(game -> Match.start(rules, game), bot, action -> true, steps);
    }

    /** Records only the steps whose actions are wanted, from the openings given for each game. */
    static <S, A, E> Recording<S, A, E> of(
            Function<Integer, Match<S, A, E>> openings, Policy<S, A> bot, Predicate<A> wanted, int steps) {
        int[] choices = new int[steps];
        List<@Nullable Cut<S>> cuts = new ArrayList<>();
        for (int game = 0; ; game++) {
            Match<S, A, E> match = openings.apply(game).keepingNoHistory();
            Policy<S, A> policy = bot;
            boolean follows = false;
            while (!match.status().isOver()) {
                Decision<S, A> decision = policy.decide(match.state(), Policy.rngFor(game, match.step()));
                boolean isWanted = wanted.test(decision.action());
                if (isWanted) {
                    choices[cuts.size()] = match.legalActions()
                            .indexOfOption(decision.action())
                            .get();
                    cuts.add(follows ? null : new Cut<>(game, match.state(), match.rng()));
                }
                if (cuts.size() == steps) {
                    return new Recording<>(match.rules(), choices, cuts);
                }
                follows = isWanted;
                policy = decision.next();
                match = match.play(decision.action()).get();
            }
        }
    }

    /** One step as a host takes it: {@code legalActions}, then {@code apply}. */
    Transition<S, E> step() {
        Cut<S> cut = cuts.get(at);
        return cut == null ? stepFrom(state, rng) : stepFrom(cut.state(), cut.rng());
    }

    private Transition<S, E> stepFrom(S now, Rng dice) {
        return take(now, rules.legalActions(now), dice);
    }

    private Transition<S, E> take(S now, Seq<A> legal, Rng dice) {
        Transition<S, E> next = rules.apply(now, legal.get(choices[at]), dice).get();
        state = next.state();
        rng = next.rng();
        advance();
        return next;
    }

    /** The same step, after a host action that leaves its course alone. */
    Transition<S, E> stepAfter(A hostAction) {
        Cut<S> cut = cuts.get(at);
        Transition<S, E> changed = rules.apply(
                        cut == null ? state : cut.state(), hostAction, cut == null ? rng : cut.rng())
                .get();
        return stepFrom(changed.state(), changed.rng());
    }

    /** The same step as a search takes it. */
    S playoutStep() {
        Cut<S> cut = cuts.get(at);
        if (cut != null) {
            playout = Playout.from(rules, cut.state(), cut.rng());
        }
        S next = playout.play(playout.legalActions().get(choices[at]));
        advance();
        return next;
    }

    /** The same step, on the dungeon's floor. */
    int step(DungeonFloor floor) {
        Cut<S> cut = cuts.get(at);
        if (cut != null) {
            floor.start(cut.game());
        }
        floor.turn(choices[at]);
        advance();
        return floor.hp;
    }

    /** The same step, reading every legal action first, as a host that draws a button for each does. */
    Transition<S, E> menuAndStep(Consumer<? super A> each) {
        Cut<S> cut = cuts.get(at);
        S now = cut == null ? state : cut.state();
        Seq<A> legal = rules.legalActions(now);
        legal.forEach(each);
        return take(now, legal, cut == null ? rng : cut.rng());
    }

    private void advance() {
        at = at + 1 == choices.length ? 0 : at + 1;
    }

    int length() {
        return choices.length;
    }
}
