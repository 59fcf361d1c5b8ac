package games.referee.harness.lab;

import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.lab.Distribution;
import games.referee.lab.Figure;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Draws outcomes as bars, labelled by what they change. A few outcomes get a bar each. Many are a product of several
 * things that vary, and read better as one small chart for each.
 */
final class OddsChart {
    private static final int MOST_JOINT_BARS = 12;
    private static final int MOST_CHARTS = 8;
    private static final int MOST_BARS = 16;
    private static final int MOST_CHANGES_TOLD = 12;
    private static final int BAR_WIDTH = 20;
    private static final int LONGEST_FRACTION = 15;
    private static final int LONGEST_VALUE = 32;
    private static final int LABEL_WIDTH = 38;

    private final Io io;
    private final ViewChanges changes;
    private final Distribution<Map<String, String>> outcomes;
    private final Seq<Map<String, String>> all;
    private final Map<String, Seq<String>> valuesByField = new HashMap<>();

    OddsChart(Io io, SeenState before, Distribution<SeenState> seen) {
        this.io = io;
        this.changes = new ViewChanges(before);
        this.outcomes = seen.map(changes::in);
        this.all = outcomes.values();
    }

    void print() {
        Seq<String> fields =
                all.flatMap(Map::keySet).distinct().sortBy(field -> field.equals(ViewChanges.STATUS) ? "" : field);
        Seq<String> varying = fields.filter(field -> all.exists(
                outcome -> !Objects.equals(outcome.get(field), all.head().get(field))));
        Seq<String> always = told(all.head(), fields.removeAll(varying));
        if (!always.isEmpty()) {
            TextTable table = new TextTable("l");
            always.forEach(table::row);
            table.print(io, outcomes.isExact() ? "Always" : "In every sample");
        }
        if (all.size() <= MOST_JOINT_BARS) {
            printJoint(varying, always.isEmpty() ? "no change" : "nothing else");
            return;
        }
        Seq<String> charted = varying.filter(field -> isWorthAChart(field, varying));
        charted.take(MOST_CHARTS).forEach(this::printField);
        if (charted.size() > MOST_CHARTS) {
            io.out("\n" + (charted.size() - MOST_CHARTS) + " more may change too; --json has every outcome.");
        }
    }

    void printEvents(Iterable<Tuple2<String, Figure>> chances) {
        TextTable table = new TextTable("rrbl");
        Vector.ofAll(chances)
                .sortBy(kind -> -kind._2().doubleValue())
                .forEach(kind -> table.row(cells(kind._2(), 1).append(kind._1())));
        table.print(io, "Events that happen at least once");
    }

    private void printJoint(Seq<String> fields, String ifNothing) {
        TextTable table = new TextTable("rrbl");
        for (Map<String, String> outcome : all) {
            Seq<String> lines = wrapped(told(outcome, fields));
            table.row(cells(outcomes.chanceOf(outcome), 1)
                    .append(lines.headOption().getOrElse(ifNothing)));
            lines.drop(1).forEach(line -> table.row("", "", "", line));
        }
        io.out("");
        table.print(io);
    }

    /** A field that only comes and goes with its owner says nothing that the owner's other charts do not. */
    private boolean isWorthAChart(String field, Seq<String> varying) {
        String owner = ViewChanges.ownerOf(field);
        if (owner.isEmpty()) {
            return true;
        }
        Seq<String> values = valuesOf(field);
        boolean isOnlyPresence = values.size() == 2 && values.contains(ViewChanges.NONE);
        return !isOnlyPresence
                || varying.filter(other -> ViewChanges.ownerOf(other).equals(owner))
                        .maxBy(other -> valuesOf(other).size())
                        .contains(field);
    }

    private Seq<String> valuesOf(String field) {
        return valuesByField.computeIfAbsent(
                field,
                unused -> all.map(outcome -> outcome.getOrDefault(field, changes.before(field)))
                        .distinct());
    }

    private void printField(String field) {
        String before = changes.before(field);
        boolean isStatus = field.equals(ViewChanges.STATUS);
        Distribution<String> values = outcomes.map(outcome -> outcome.getOrDefault(field, before));
        Seq<Buckets.Bucket> buckets = Buckets.of(values, MOST_BARS);
        double tallest =
                buckets.map(bucket -> bucket.chance().doubleValue()).max().get();
        TextTable table = new TextTable("rrbl");
        for (Buckets.Bucket bucket : buckets) {
            String label = bucket.label();
            String shown = label.equals(ViewChanges.NONE) && !before.equals(ViewChanges.NONE) ? "gone" : cut(label);
            table.row(cells(bucket.chance(), tallest)
                    .append(shown + (label.equals(before) && !isStatus ? " (no change)" : "")));
        }
        table.print(io, field + (isStatus || before.equals(ViewChanges.NONE) ? "" : ", now " + cut(before)));
    }

    private Seq<String> cells(Figure chance, double fullBar) {
        String fraction = chance.fraction().toString();
        String detail = !chance.isExact()
                ? Numbers.range(chance.interval())
                : fraction.length() <= LONGEST_FRACTION ? fraction : "";
        return Vector.of(
                Numbers.percent(chance.doubleValue()),
                detail,
                TextTable.bar(chance.doubleValue() / fullBar, BAR_WIDTH));
    }

    private Seq<String> told(Map<String, String> outcome, Seq<String> fields) {
        Seq<String> phrases = changes.tell(outcome, fields);
        return phrases.size() <= MOST_CHANGES_TOLD
                ? phrases
                : phrases.take(MOST_CHANGES_TOLD - 1)
                        .append("and " + (phrases.size() - MOST_CHANGES_TOLD + 1) + " more");
    }

    private static Seq<String> wrapped(Seq<String> phrases) {
        Seq<String> lines = Vector.empty();
        for (String phrase : phrases) {
            boolean fits = !lines.isEmpty() && lines.last().length() + 2 + phrase.length() <= LABEL_WIDTH;
            lines = fits ? lines.init().append(lines.last() + ", " + phrase) : lines.append(phrase);
        }
        return lines;
    }

    private static String cut(String value) {
        return value.length() <= LONGEST_VALUE ? value : Text.quote(value);
    }
}
