package games.referee.browser;

import games.referee.core.Fraction;
import io.vavr.collection.Seq;
import java.math.BigInteger;
import java.util.Comparator;

/**
 * Something that an action leaves to chance, with the odds of each answer. They add up to 1.
 *
 * @param trials how many trials the odds are estimated from; 0 if they are exact
 */
record OddsQuestion(String title, Seq<Answer> answers, int trials) {
    record Answer(String label, Fraction chance) {
        JsonObject toJson() {
            return new JsonObject()
                    .put("label", label)
                    .put("fraction", chance.toString())
                    .put("millionths", millionths(chance));
        }
    }

    /** With no more than so many answers: the likeliest, and one for the rest. */
    OddsQuestion shortened(int most) {
        if (answers.size() <= most) {
            return this;
        }
        Seq<Answer> ranked = answers.sortBy(Comparator.<Fraction>reverseOrder(), Answer::chance);
        Fraction rest = ranked.take(most - 1).foldLeft(Fraction.ONE, (left, answer) -> left.minus(answer.chance()));
        return new OddsQuestion(
                title, ranked.take(most - 1).append(new Answer(answers.size() - most + 1 + " others", rest)), trials);
    }

    JsonObject toJson() {
        return new JsonObject().put("title", title).put("trials", trials).list("answers", answers, Answer::toJson);
    }

    static int millionths(Fraction chance) {
        return chance.numerator()
                .multiply(BigInteger.valueOf(1_000_000))
                .divide(chance.denominator())
                .intValue();
    }
}
