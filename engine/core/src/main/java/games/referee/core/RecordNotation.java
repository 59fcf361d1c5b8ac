package games.referee.core;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.ArrayDeque;

/** See {@link Notation#ofRecords(Class)}. */
final class RecordNotation<A> implements Notation<A> {
    private final Class<A> actions;
    private final Map<String, Spelling> byVerb;
    private final Seq<Usage> usages;

    RecordNotation(Class<A> actions, Map<Class<?>, Notation<?>> inner) {
        this.actions = actions;
        Map<String, Spelling> found = LinkedHashMap.empty();
        for (Class<?> member : leaves(actions).distinct()) {
            if (member.isEnum()) {
                for (Object constant : member.getEnumConstants()) {
                    found = add(
                            found,
                            Text.nameOf(constant),
                            new Spelling("", false, words -> constant, value -> List.empty()));
                }
            } else {
                found = add(found, Text.kebab(member.getSimpleName()), Spelling.ofRecord(member, inner));
            }
        }
        byVerb = found;
        usages = found.toList()
                .map(verb -> new Usage((verb._1() + " " + verb._2().syntax()).trim(), ""));
    }

    private static Seq<Class<?>> leaves(Class<?> type) {
        Seq<Class<?>> members = Records.members(type);
        return members.isEmpty() ? List.of(type) : members.flatMap(RecordNotation::leaves);
    }

    private static Map<String, Spelling> add(Map<String, Spelling> found, String verb, Spelling spelling) {
        Require.that(!found.containsKey(verb), "actions", "have two members named " + Text.quote(verb));
        return found.put(verb, spelling);
    }

    @Override
    public Either<Rejection, A> parse(String line) {
        return Command.parse(line, usages).flatMap(this::read);
    }

    private Either<Rejection, A> read(Command command) {
        ArrayDeque<String> words = new ArrayDeque<>(command.arguments().asJava());
        try {
            return byVerb.get(command.verb())
                    .map(spelling -> actions.cast(spelling.read().apply(words)))
                    .filter(action -> words.isEmpty())
                    .toEither(() -> command.mismatch(usages));
        } catch (InvalidValueException e) {
            return Either.left(Command.badArgument(
                    e.path().isEmpty()
                            ? e.reason()
                            : e.path() + " " + e.reason() + ". "
                                    + command.mismatch(usages).message()));
        }
    }

    @Override
    public String format(A action) {
        String verb = Text.nameOf(action);
        return byVerb.get(verb).get().write().apply(action).prepend(verb).mkString(" ");
    }

    @Override
    public Seq<Usage> usages() {
        return usages;
    }
}
