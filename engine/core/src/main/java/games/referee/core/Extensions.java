package games.referee.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The functions that have been defined for a game's {@link ExtensionPoint}s, by name. It is immutable. */
public final class Extensions {
    /** No function at all. */
    public static final Extensions NONE = new Extensions(List.empty());

    private record Entry(ExtensionPoint<?, ?> point, String name, Hook<?, ?> hook) {}

    private final List<Entry> entries;

    private Extensions(List<Entry> entries) {
        this.entries = entries;
    }

    /**
     * These, and one more where its name is not taken. So a variant's function stands in for one of the same name in
     * the game below it.
     *
     * @param owner the id of the rule set that defines it
     */
    public <Q, R> Extensions orElse(String owner, ExtensionPoint<Q, R> point, String name, Extension<Q, R> extension) {
        Hook<Q, R> hook = new Hook<>(new ModPart(owner, point + " " + Text.quote(name)), extension);
        return orElse(new Extensions(List.of(new Entry(point, name, hook))));
    }

    Extensions orElse(Extensions others) {
        return new Extensions(entries.appendAll(others.entries));
    }

    /** The function of that name, if there is one. */
    @SuppressWarnings("unchecked") // An entry's hook has the types of its point.
    public <Q, R> Option<Hook<Q, R>> find(ExtensionPoint<Q, R> point, String name) {
        return entries.find(entry -> entry.point == point && entry.name.equals(name))
                .map(entry -> (Hook<Q, R>) entry.hook);
    }

    /**
     * The function that a config names. Look each up once, when the rules are made.
     *
     * @param path the config's key
     * @throws InvalidValueException naming the function, if no mod has defined it
     */
    public <Q, R> Hook<Q, R> require(ExtensionPoint<Q, R> point, String name, String path) {
        return find(point, name).getOrElseThrow(() -> {
            Seq<String> known = entries.filter(entry -> entry.point == point).map(Entry::name);
            return new InvalidValueException(
                    path,
                    "names the " + point + " " + Text.quote(name) + ", which needs the mod that defines it."
                            + Text.didYouMean(name, known));
        });
    }
}
