package games.referee.core;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A rule set in the making, from another: see {@link RuleSet#variant}. It is immutable, and each call gives the next.
 * What it builds is a rule set like any other, with saves, undo, odds and bots, and can have variants of its own.
 *
 * <p>A mod's functions must be pure. One that throws, answers with nonsense or sets itself off without end gets a
 * {@link ModException}.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class Variant<C, S, A, E> {
    private final About<C, A, E> about;
    private final int revisionsBelow;
    private final Extensions extensions;
    private final Layer<C, ?, S, A, E> layer;
    private final Map<String, Function<S, String>> answers;

    private Variant(
            About<C, A, E> about,
            int revisionsBelow,
            Extensions extensions,
            Layer<C, ?, S, A, E> layer,
            Map<String, Function<S, String>> answers) {
        this.about = about;
        this.revisionsBelow = revisionsBelow;
        this.extensions = extensions;
        this.layer = layer;
        this.answers = answers;
    }

    static <C, S, A, E> Variant<C, S, A, E> of(RuleSet<C, S, A, E> below, About<C, A, E> about) {
        return new Variant<>(
                about,
                below.revision(),
                Extensions.NONE,
                Layer.over(below, new Carrier.Plain<>()),
                LinkedHashMap.empty());
    }

    /** Says what the game is, in one line. */
    public Variant<C, S, A, E> summary(String summary) {
        return with(about.withSummary(summary));
    }

    /** Sets the edition of the mod, from 1. The rule set's revision rises with it, and with that of the game below. */
    public Variant<C, S, A, E> revision(int revision) {
        return with(about.withRevision(revisionsBelow + Require.atLeast("revision", revision, 1) - 1));
    }

    /** Changes the default config and every preset. A config that a host passes in is taken as it is. */
    public Variant<C, S, A, E> configure(UnaryOperator<C> change) {
        ModPart part = new ModPart(about.id(), "config");
        UnaryOperator<C> guarded = config -> part.call(() -> change.apply(config));
        return with(about.withConfigs(
                guarded.apply(about.defaultConfig()),
                guarded.apply(about.storedDefaults()),
                about.presets().mapValues(guarded)));
    }

    /**
     * Gives a function a name that the config can use, such as a brain for a kind of enemy. It stands in for one of the
     * same name in the game below. Saves hold the name.
     */
    public <Q, R> Variant<C, S, A, E> define(ExtensionPoint<Q, R> point, String name, Extension<Q, R> extension) {
        Require.that(extensions.find(point, name).isEmpty(), point.toString(), Text.quote(name) + " is given twice");
        return new Variant<>(
                about, revisionsBelow, extensions.orElse(about.id(), point, name, extension), layer, answers);
    }

    /**
     * Refuses some of the players' actions, which are then not listed. Host actions are never asked about. If it leaves
     * no move at all, the game is drawn.
     */
    public Variant<C, S, A, E> forbid(BiFunction<S, A, Option<? extends Rejection>> rule) {
        return with(layer.forbidding(rule));
    }

    /**
     * Answers each event of a kind with host actions, which resolve in the same step, in order, each with all that it
     * sets off. One that is refused, say because its cell is taken or the game has ended, is skipped, unless it is a
     * {@link Mistake}. One event may set off 10,000 actions, 64 deep.
     */
    public <T extends E> Variant<C, S, A, E> on(Class<T> kind, Reaction<S, T, Iterable<? extends A>> reaction) {
        return with(layer.reacting(new Layer.Listener<>(
                new ModPart(about.id(), "reaction to " + kind.getSimpleName()),
                kind,
                (state, event, step) -> reaction.react(state, kind.cast(event), step))));
    }

    /**
     * Keeps a value of the variant's own, which is undone and saved with the game, and which all sides see. What is
     * added after this call sees the state as a {@link Kept}, with the value already updated for the event at hand.
     *
     * @param name what the board calls it
     * @param first a number, string, enum or record that is not generic; every later value must be of the same class
     * @param update gives the new value at each event of the kind
     */
    public <V, T extends E> Variant<C, Kept<S, V>, A, E> keeping(
            String name, V first, Class<T> kind, Reaction<Kept<S, V>, T, V> update) {
        Carrier.Keeping<S, V> carrier = new Carrier.Keeping<>(name, first);
        Layer<C, S, Kept<S, V>, A, E> above = Layer.over(build(), carrier);
        Layer.Listener<Kept<S, V>, E, Kept<S, V>> listener = new Layer.Listener<>(
                new ModPart(about.id(), "value " + Text.quote(name)),
                kind,
                (state, event, step) -> new Kept<>(
                        state.game(),
                        carrier.type()
                                .cast(Objects.requireNonNull(
                                        update.react(state, kind.cast(event), step), "the new value"))));
        return new Variant<>(about, revisionsBelow, extensions, above.updating(listener), LinkedHashMap.empty());
    }

    /** Adds a one-word question that changes nothing. */
    public Variant<C, S, A, E> query(String name, String summary, Function<S, String> answer) {
        ModPart part = new ModPart(about.id(), "query " + Text.quote(name));
        Function<S, String> guarded = state -> part.call(() -> answer.apply(state));
        return new Variant<>(
                about.withQuery(name, summary), revisionsBelow, extensions, layer, answers.put(name, guarded));
    }

    /** Tells events of a kind in the mod's own words. Where it gives none, the game below tells them. */
    public <T extends E> Variant<C, S, A, E> narrate(Class<T> kind, Function<T, Option<String>> words) {
        ModPart part = new ModPart(about.id(), "narration of " + kind.getSimpleName());
        Narrator<E> usual = about.narrator();
        return with(about.withNarrator(event -> kind.isInstance(event)
                ? part.<Option<String>>call(() -> words.apply(kind.cast(event))).getOrElse(() -> usual.narrate(event))
                : usual.narrate(event)));
    }

    /** Makes the descriptor. */
    public RuleSet<C, S, A, E> build() {
        return new RuleSet<>(
                about,
                layer.below().keptTypes().appendAll(layer.carrier().keptType()),
                layer.carrier().keptType().isDefined()
                        ? Option.some(Kept.class)
                        : layer.below().snapshotType(),
                (config, above) -> layer.bind(about.id(), config, above.orElse(extensions), answers));
    }

    private Variant<C, S, A, E> with(About<C, A, E> changed) {
        return new Variant<>(changed, revisionsBelow, extensions, layer, answers);
    }

    private Variant<C, S, A, E> with(Layer<C, ?, S, A, E> changed) {
        return new Variant<>(about, revisionsBelow, extensions, changed, answers);
    }
}
