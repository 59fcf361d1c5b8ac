package games.referee.testkit;

import games.referee.core.Fraction;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Outcome;
import games.referee.core.Rejection;
import games.referee.core.Rules;
import games.referee.core.Transition;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** The laws that can be checked at one state, by trying actions there. */
record StateLaws<S, A, E>(
        Game<?, S, A, E> game, Map<String, Predicate<? super S>> invariants, Predicate<? super A> isHostAction) {
    /** Wider actions are left unchecked by law 9, to keep the laws quick. */
    static final int MAX_BRANCHES = 200;

    /** Checks the state and its list of legal actions. */
    void checkState(S state) {
        Rules<S, A, E> rules = game.rules();
        Breach.ifFails(Law.INVARIANTS, () -> "validate", () -> rules.validate(state));
        invariants.forEach((name, invariant) -> Breach.unless(
                Breach.ifThrows(Law.INVARIANTS, () -> name, () -> invariant.test(state)),
                Law.INVARIANTS,
                () -> "'" + name + "' fails in " + state));
        String before = imprint(state);
        Breach.ifFails(Law.TOTAL, () -> "Listing and checking the actions", () -> checkListing(state));
        Breach.ifThrows(Law.TOTAL, () -> "Giving examples of host actions", () -> game.hostActions(state));
        Breach.unless(before.equals(imprint(state)), Law.UNCHANGING, () -> "listing the actions changed " + before);
    }

    private void checkListing(S state) {
        Rules<S, A, E> rules = game.rules();
        Seq<A> legal = rules.legalActions(state);
        Breach.unless(
                rules.status(state).isOver() == legal.isEmpty(),
                Law.ENDING,
                () -> "the game is " + rules.status(state) + ", and lists " + legal);
        Breach.unless(legal.equals(rules.legalActions(state)), Law.LISTED, () -> "the list changes: it was " + legal);
        Breach.unless(legal.distinct().size() == legal.size(), Law.LISTED, () -> "an action is twice in " + legal);
        for (A action : legal) {
            Option<Rejection> rejection = rules.check(state, action);
            Breach.unless(rejection.isEmpty(), Law.LISTED, () -> action + " is listed, but gets " + rejection.get());
            Breach.unless(!isHostAction.test(action), Law.LISTED, () -> "the host action " + action + " is listed");
        }
    }

    /** Tries an action, legal or not, and says whether it was accepted. */
    boolean checkAction(Match<S, A, E> match, A action) {
        S state = match.state();
        String before = imprint(state);
        Option<Rejection> checked = Breach.ifThrows(
                Law.TOTAL, () -> "Checking " + action, () -> game.rules().check(state, action));
        Either<Rejection, Transition<S, E>> result = apply(match, action);
        Breach.unless(before.equals(imprint(state)), Law.UNCHANGING, () -> action + " changed its input " + before);
        Breach.unless(
                checked.equals(result.swap().toOption()),
                Law.TOTAL,
                () -> "for " + action + ", check gave " + checked + " and apply gave " + result);
        Either<Rejection, Transition<S, E>> again = apply(match, action);
        Breach.unless(result.equals(again), Law.REPEATABLE, () -> action + " gave " + result + ", then " + again);
        if (result.isRight()) {
            Breach.unless(!match.status().isOver(), Law.ENDING, () -> "the finished game accepts " + action);
            checkListed(match, action, result);
            checkNotation(game, action, Law.NOTATION);
        }
        return result.isRight();
    }

    /** Checks the odds of an accepted action, and says whether it was narrow enough to check. */
    boolean checkOdds(Match<S, A, E> match, A action) {
        Either<Rejection, Seq<Outcome<S, E>>> walked = Breach.ifThrows(
                Law.ODDS,
                () -> "Walking the outcomes of " + action,
                () -> game.rules().outcomes(match.state(), action, MAX_BRANCHES));
        Either<Rejection, Transition<S, E>> result = apply(match, action);
        if (walked.isLeft() || result.isLeft()) {
            return false;
        }
        Fraction sum = walked.get().map(Outcome::probability).fold(Fraction.ZERO, Fraction::plus);
        Breach.unless(sum.equals(Fraction.ONE), Law.ODDS, () -> "the outcomes of " + action + " add up to " + sum);
        Transition<S, E> given = result.get();
        Breach.unless(
                walked.get()
                        .exists(outcome -> outcome.events().equals(given.events())
                                && outcome.state().equals(given.state())),
                Law.ODDS,
                () -> "no outcome of " + action + " is " + given);
        return true;
    }

    private void checkListed(Match<S, A, E> match, A action, Either<Rejection, Transition<S, E>> result) {
        Seq<A> legal = match.legalActions();
        Breach.unless(
                legal.contains(action)
                        || isHostAction.test(action)
                        || game.hostActions(match.state()).contains(action)
                        || legal.exists(listed -> apply(match, listed).equals(result)),
                Law.LISTED,
                () -> action + " is accepted, but is not listed, not a host action, and acts like no listed one");
    }

    static <A> void checkNotation(Game<?, ?, A, ?> game, A action, Law law) {
        Notation<A> notation = game.ruleSet().notation();
        String text = Breach.ifThrows(law, () -> "Formatting " + action, () -> notation.format(action));
        Either<Rejection, A> parsed = Breach.ifThrows(law, () -> "Parsing " + text, () -> notation.parse(text));
        Breach.unless(
                parsed.equals(Either.right(action)),
                law,
                () -> action + " is written '" + text + "', which reads as " + parsed);
    }

    private Either<Rejection, Transition<S, E>> apply(Match<S, A, E> match, A action) {
        return Breach.ifThrows(
                Law.TOTAL, () -> "Applying " + action, () -> game.rules().apply(match.state(), action, match.rng()));
    }

    /** Text that changes if the value is changed in place. */
    static String imprint(Object value) {
        return value + " #" + value.hashCode();
    }
}
