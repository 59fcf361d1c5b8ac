package games.referee.harness.dice;

import games.referee.core.DiceExpression;
import games.referee.harness.Failure;
import games.referee.harness.Harness;
import games.referee.harness.JsonLine;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

/** {@code dice EXPR}: the exact chance of each total of some dice. */
@Command(name = "dice", description = "Chart the exact odds of dice, such as 4d6kh3.")
public final class DiceCommand implements Runnable {
    @ParentCommand
    private Harness harness;

    @Parameters(
            paramLabel = "EXPR",
            arity = "1..*",
            description = "Such as 3d6+2, 4d6kh3, 4dF, '6d10>=7' or '2d6!3'. Put -- before a leading minus.")
    private List<String> words = List.of();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    public void run() {
        DiceExpression dice =
                DiceExpression.parse(String.join(" ", words)).getOrElseThrow(no -> Failure.usage(no.message()));
        if (json) {
            harness.io().out(asJson(dice).toString());
        } else {
            DiceChart.print(harness.io(), dice);
        }
    }

    private static JsonLine asJson(DiceExpression dice) {
        return new JsonLine()
                .put("ok", true)
                .put("dice", dice.toString())
                .put("min", dice.min())
                .put("max", dice.max())
                .put("mean", dice.mean())
                .putAll(
                        "outcomes",
                        dice.distribution()
                                .map(outcome -> new JsonLine()
                                        .put("total", outcome._1())
                                        .put("probability", outcome._2())
                                        .put("decimal", outcome._2().doubleValue())));
    }
}
