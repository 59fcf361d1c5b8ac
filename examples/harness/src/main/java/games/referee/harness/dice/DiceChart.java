package games.referee.harness.dice;

import games.referee.core.DiceExpression;
import games.referee.harness.Io;
import games.referee.harness.Style;
import io.vavr.collection.List;
import java.util.Locale;

/** A bar for each total, beside its chance and the chance of at least that much. */
final class DiceChart {
    /** Past this, neighbouring totals share a row. */
    private static final int MOST_ROWS = 1_000;

    private static final int LONGEST_BAR = 40;
    private static final double SMALLEST_SHOWN = 0.00005;

    private record Row(String totals, double chance, double atLeast) {}

    private DiceChart() {}

    static void print(Io io, DiceExpression dice) {
        List<Row> rows = rows(dice);
        double likeliest = rows.map(Row::chance).max().get();
        int width = rows.map(row -> row.totals.length()).fold("Total".length(), Math::max);
        String columns = "%" + width + "s  %8s  %8s  %s";
        io.out(Style.BOLD.on(io, dice.toString())
                + String.format(
                        Locale.ROOT,
                        ": from %d to %d, mean %.2f",
                        dice.min(),
                        dice.max(),
                        dice.mean().doubleValue()));
        io.out(columns.formatted("Total", "Chance", "At least", "").stripTrailing());
        for (Row row : rows) {
            String bar = "█".repeat((int) Math.round(LONGEST_BAR * row.chance / likeliest));
            String atLeast = percent(row.atLeast, row.equals(rows.head()));
            io.out(columns.formatted(row.totals, percent(row.chance, dice.min() == dice.max()), atLeast, bar)
                    .stripTrailing());
        }
    }

    private static List<Row> rows(DiceExpression dice) {
        var outcomes = dice.distribution().toVector();
        return outcomes.grouped((outcomes.size() + MOST_ROWS - 1) / MOST_ROWS)
                .toList()
                .foldRight(List.empty(), (group, higher) -> {
                    double chance = group.foldLeft(
                            0.0, (sum, outcome) -> sum + outcome._2().doubleValue());
                    String totals = group.head()._1()
                            + (group.size() == 1 ? "" : " to " + group.last()._1());
                    return higher.prepend(
                            new Row(totals, chance, chance + (higher.isEmpty() ? 0 : higher.head().atLeast)));
                });
    }

    /** Rounding never makes a total look impossible or certain. */
    private static String percent(double chance, boolean isCertain) {
        if (chance < SMALLEST_SHOWN) {
            return "<0.01%";
        }
        return chance >= 1 - SMALLEST_SHOWN && !isCertain
                ? ">99.99%"
                : String.format(Locale.ROOT, "%.2f%%", 100 * chance);
    }
}
