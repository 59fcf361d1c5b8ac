package games.referee.browser;

import games.referee.core.DiceExpression;
import games.referee.core.Fraction;
import io.vavr.Tuple2;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import org.teavm.jso.JSExport;

/** The odds of dice as players write them. */
public final class DiceCalculator {
    private DiceCalculator() {}

    /**
     * JSON: the {@code dice} as they were understood, with {@code min}, {@code max} and {@code mean}; or {@code refused}.
     * It has the {@code totals} too, unless they range over more than {@code mostTotals}.
     */
    @JSExport
    public static String count(String text, int mostTotals) {
        return DiceExpression.parse(text)
                .fold(wrong -> new JsonObject().put("refused", wrong.message()), dice -> count(dice, mostTotals))
                .toString();
    }

    private static JsonObject count(DiceExpression dice, int mostTotals) {
        JsonObject json = new JsonObject()
                .put("dice", dice.toString())
                .put("min", dice.min())
                .put("max", dice.max());
        if (dice.max() - dice.min() >= mostTotals) {
            return json;
        }
        ArrayList<JsonObject> totals = new ArrayList<>();
        Fraction atLeast = Fraction.ONE;
        for (Tuple2<Integer, Fraction> total : dice.distribution()) {
            totals.add(new OddsQuestion.Answer(String.valueOf(total._1()), total._2())
                    .toJson()
                    .put("atLeast", OddsQuestion.millionths(atLeast)));
            atLeast = atLeast.minus(total._2());
        }
        return json.put("mean", String.valueOf(dice.mean().doubleValue()))
                .list("totals", Vector.ofAll(totals), total -> total);
    }
}
