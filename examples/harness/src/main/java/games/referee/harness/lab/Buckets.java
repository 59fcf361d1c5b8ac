package games.referee.harness.lab;

import games.referee.lab.Distribution;
import games.referee.lab.Figure;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.Vector;

/** The values of one field as a few bars: numbers in order, joined into ranges if they are many, then the rest by chance. */
final class Buckets {
    record Bucket(String label, Figure chance) {}

    private Buckets() {}

    static Seq<Bucket> of(Distribution<String> values, int most) {
        var numbersAndWords = values.values().partition(value -> value.matches("-?[0-9]{1,15}"));
        Seq<String> numbers = numbersAndWords._1().sortBy(Long::parseLong).reverse();
        Seq<String> words = numbersAndWords._2();
        int perBar = Math.max(1, (numbers.size() + most - 1) / most);
        Seq<Bucket> buckets = Vector.ofAll(numbers.grouped(perBar))
                .map(run -> bucket(values, run.size() == 1 ? run.head() : run.last() + " to " + run.head(), run));
        int named = words.size() <= most ? most : most - 1;
        buckets = buckets.appendAll(words.take(named).map(word -> new Bucket(word, values.chanceOf(word))));
        Seq<String> rest = words.drop(named);
        return rest.isEmpty() ? buckets : buckets.append(bucket(values, rest.size() + " others", rest));
    }

    private static Bucket bucket(Distribution<String> values, String label, Seq<String> members) {
        Set<String> set = members.toSet();
        return new Bucket(label, values.chanceThat(set::contains));
    }
}
