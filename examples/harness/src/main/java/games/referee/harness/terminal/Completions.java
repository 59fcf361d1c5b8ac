package games.referee.harness.terminal;

import games.referee.core.Command;
import games.referee.core.Usage;
import games.referee.harness.play.Session;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The words that can come next: from the legal actions, the examples of host actions, and the usages' own words. */
final class Completions {
    private Completions() {}

    static <S, A> Seq<String> after(Seq<String> typed, Session<S, A, ?> session) {
        Seq<Seq<String>> examples = session.examples()
                .map(session.game().ruleSet().notation()::format)
                .flatMap(Command::parse)
                .map(command -> command.arguments().prepend(command.verb()));
        Seq<String> fromExamples = examples.filter(words -> words.size() > typed.size())
                .filter(words -> words.zip(typed).forAll(pair -> pair._1().equalsIgnoreCase(pair._2())))
                .map(words -> words.get(typed.size()));
        return fromExamples
                .appendAll(session.usages().flatMap(usage -> fromUsage(typed, usage)))
                .distinct();
    }

    /** In a usage, a word in capitals stands for anything, bars part choices, and brackets are passed over. */
    private static Seq<String> fromUsage(Seq<String> typed, Usage usage) {
        Seq<Seq<String>> slots =
                List.of(usage.syntax().replaceAll("[\\[\\]]", "").split(" +")).map(slot -> List.of(slot.split("\\|")));
        boolean fits = slots.size() > typed.size()
                && slots.zip(typed)
                        .forAll(pair -> pair._1()
                                .exists(choice -> isPlaceholder(choice) || choice.equalsIgnoreCase(pair._2())));
        return fits ? slots.get(typed.size()).filter(choice -> !isPlaceholder(choice)) : List.empty();
    }

    private static boolean isPlaceholder(String word) {
        return word.equals(word.toUpperCase(Locale.ROOT));
    }
}
