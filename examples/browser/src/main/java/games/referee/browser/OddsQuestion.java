package games.referee.browser;

import games.referee.core.Fraction;
import games.referee.core.Outcome;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.math.BigInteger;
import java.util.function.Function;

/** Something that an action leaves to chance, with the exact odds of each answer. They add up to 1. */
record OddsQuestion(String title, Seq<Answer> answers) {
    /** The most branches that are worth the wait between two key presses. */
    static final int CHEAP = 2_000;

    record Answer(String label, Fraction chance) {}

    /** Measures each outcome, and adds up the chances of equal measures, the least first. */
    static <S, E, K extends Comparable<K>> OddsQuestion of(
            String title, Seq<Outcome<S, E>> outcomes, Function<Outcome<S, E>, K> measure, Function<K, String> label) {
        SortedMap<K, Fraction> chances = TreeMap.empty();
        for (Outcome<S, E> outcome : outcomes) {
            chances = chances.put(measure.apply(outcome), outcome.probability(), Fraction::plus);
        }
        return new OddsQuestion(title, chances.toVector().map(each -> new Answer(label.apply(each._1()), each._2())));
    }

    /** An outcome's events of one type. */
    static <T> Seq<T> events(Outcome<?, ?> outcome, Class<T> type) {
        return outcome.events().filter(type::isInstance).map(type::cast);
    }

    JsonObject toJson() {
        return new JsonObject()
                .put("title", title)
                .list(
                        "answers",
                        answers,
                        answer -> new JsonObject()
                                .put("label", answer.label())
                                .put("fraction", answer.chance().toString())
                                .put("millionths", millionths(answer.chance())));
    }

    private static int millionths(Fraction chance) {
        return chance.numerator()
                .multiply(BigInteger.valueOf(1_000_000))
                .divide(chance.denominator())
                .intValue();
    }
}
