package games.referee.core;

import games.referee.core.level.LevelReader;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * The descriptor of a game: all that saves, the laws, consoles and the harness need to know of it. Choosing a config
 * gives a {@link Game}.
 *
 * @param <C> the config
 * @param <S> the state
 * @param <A> the actions
 * @param <E> the events
 */
public final class RuleSet<C, S, A, E> {
    private final About<C, A, E> about;
    private final Seq<Class<?>> keptTypes;
    private final Option<Class<?>> snapshotType;
    private final BiFunction<C, Extensions, Parts<S, A, E>> binding;

    RuleSet(
            About<C, A, E> about,
            Seq<Class<?>> keptTypes,
            Option<Class<?>> snapshotType,
            BiFunction<C, Extensions, Parts<S, A, E>> binding) {
        this.about = about;
        this.keptTypes = keptTypes;
        this.snapshotType = snapshotType;
        this.binding = binding;
    }

    /** Begins the descriptor of a game that has no config. */
    public static <R extends Rules<S, A, E>, S, A, E> Builder<NoConfig, R, S, A, E> builder(
            String id, R rules, Notation<A> notation) {
        return new Builder<>(id, new NoConfig(), config -> rules, notation);
    }

    /**
     * Begins the descriptor of a game that has a config.
     *
     * @param id a lasting name in kebab-case, which saves record
     * @param defaultConfig a record, or a type with a static {@code builder()}, that validates itself
     * @param rules makes the rules for a config
     */
    public static <C, R extends Rules<S, A, E>, S, A, E> Builder<C, R, S, A, E> builder(
            String id, C defaultConfig, Function<C, R> rules, Notation<A> notation) {
        return new Builder<>(id, defaultConfig, rules, notation);
    }

    /** Finds every rule set on the class path or the module path, in order of id. See {@link RuleSetProvider}. */
    public static Seq<RuleSet<?, ?, ?, ?>> discover() {
        return provided(ServiceLoader.load(RuleSetProvider.class));
    }

    /** As {@link #discover()}, through a class loader of the host's, such as one for a folder of plug-ins. */
    public static Seq<RuleSet<?, ?, ?, ?>> discover(ClassLoader loader) {
        return provided(ServiceLoader.load(RuleSetProvider.class, loader));
    }

    private static Seq<RuleSet<?, ?, ?, ?>> provided(Iterable<RuleSetProvider> providers) {
        return List.ofAll(providers)
                .<RuleSet<?, ?, ?, ?>>map(RuleSetProvider::ruleSet)
                .sortBy(RuleSet::id);
    }

    /**
     * Begins a rule set that is this one with some changes: a mod.
     *
     * @param id a lasting name of its own in kebab-case, which saves record
     */
    public Variant<C, S, A, E> variant(String id) {
        Require.that(!id.equals(id()), "id", "must differ from that of the game below, " + Text.quote(id));
        return Variant.of(this, about.withId(id).withSummary("A variant of " + id()));
    }

    /** The lasting name, such as {@code galaxy}. */
    public String id() {
        return about.id();
    }

    /** The edition of the rules, from 1. It rises when a change makes old commands play out differently. */
    public int revision() {
        return about.revision();
    }

    /** What the game is, in one line; may be empty. */
    public String summary() {
        return about.summary();
    }

    /** The config with nothing changed. */
    public C defaultConfig() {
        return about.defaultConfig();
    }

    /**
     * Where a save or replay takes the config keys that it is too old to hold. By default it is the default config. It
     * differs where a new key corrects a rule, and old games must play on as they did.
     */
    public C storedDefaults() {
        return about.storedDefaults();
    }

    /** The named configs, in the order that they were given. */
    public Map<String, C> presets() {
        return about.presets();
    }

    /** The actions as text. */
    public Notation<A> notation() {
        return about.notation();
    }

    /** The events as prose. By default an event is its {@code toString()}. */
    public Narrator<E> narrator() {
        return about.narrator();
    }

    /** The reader of level files, if the game has levels. */
    public Option<LevelReader<C>> levelReader() {
        return about.levelReader();
    }

    /** The names of the game's own bots. See {@link Game#bot}. */
    public Seq<String> botNames() {
        return about.botNames();
    }

    /** The questions that a player can ask. See {@link Game#query}. */
    public Seq<Usage> queries() {
        return about.queries();
    }

    /** The type that a save holds in place of the state; none if it holds the state itself. */
    public Option<Class<?>> snapshotType() {
        return snapshotType;
    }

    /**
     * The classes of the values that variants {@linkplain Variant#keeping keep}, lowest first. A snapshot is that of
     * the {@linkplain Game#original original game}, within a {@link Kept} for each.
     */
    public Seq<Class<?>> keptTypes() {
        return keptTypes;
    }

    /** The game with the default config. */
    public Game<C, S, A, E> game() {
        return game(defaultConfig());
    }

    /**
     * The game with the given config.
     *
     * @throws InvalidValueException if the config names a function that no mod of this rule set defines
     */
    public Game<C, S, A, E> game(C config) {
        return game(config, Extensions.NONE);
    }

    Game<C, S, A, E> game(C config, Extensions extensions) {
        return new Game<>(this, config, binding.apply(config, extensions));
    }

    @Override
    public String toString() {
        return "RuleSet[" + id() + "]";
    }

    /**
     * Collects the optional parts of a descriptor. A part that may depend on the config is given the rules.
     *
     * @param <C> the config
     * @param <R> the rules' own class
     * @param <S> the state
     * @param <A> the actions
     * @param <E> the events
     */
    public static final class Builder<C, R extends Rules<S, A, E>, S, A, E> {
        private About<C, A, E> about;
        private final Recipe<C, R, S, A, E> recipe;

        private Builder(String id, C defaultConfig, Function<C, R> rules, Notation<A> notation) {
            about = new About<>(
                    id,
                    1,
                    "",
                    defaultConfig,
                    defaultConfig,
                    LinkedHashMap.empty(),
                    notation,
                    String::valueOf,
                    Option.none(),
                    List.empty(),
                    List.empty());
            recipe = new Recipe<>((config, unusedExtensions) -> rules.apply(config));
        }

        /** Sets the edition of the rules. See {@link RuleSet#revision()}. */
        public Builder<C, R, S, A, E> revision(int revision) {
            about = about.withRevision(Require.atLeast("revision", revision, 1));
            return this;
        }

        /** Says what the game is, in one line. */
        public Builder<C, R, S, A, E> summary(String summary) {
            about = about.withSummary(summary);
            return this;
        }

        /** Sets the {@link RuleSet#storedDefaults()}. */
        public Builder<C, R, S, A, E> storedDefaults(C config) {
            about = about.withConfigs(about.defaultConfig(), config, about.presets());
            return this;
        }

        /** Adds a named config. */
        public Builder<C, R, S, A, E> preset(String name, C config) {
            about = about.withPreset(name, config);
            return this;
        }

        /** Sets how events are told. */
        public Builder<C, R, S, A, E> narrator(Narrator<E> narrator) {
            about = about.withNarrator(narrator);
            return this;
        }

        /** Sets how level files are read into the config. */
        public Builder<C, R, S, A, E> levelReader(LevelReader<C> reader) {
            about = about.withLevelReader(reader);
            return this;
        }

        /** Sets one view of the state for all sides, who see every event. Without a view they see the snapshot. */
        public Builder<C, R, S, A, E> view(BiFunction<R, S, ?> view) {
            perspective(bound -> (state, side) -> view.apply(bound, state));
            recipe.seeAlike = true;
            return this;
        }

        /** Sets what each side sees of states and events, in place of {@link #view}. */
        public Builder<C, R, S, A, E> perspective(Function<R, Perspective<S, E>> perspective) {
            recipe.perspective = Option.some(perspective);
            recipe.seeAlike = false;
            return this;
        }

        /** Sets how a state is drawn as lines of plain text, for the side to move. It must show nothing hidden. */
        public Builder<C, R, S, A, E> board(BiFunction<R, S, String> board) {
            recipe.board = Option.some(board);
            return this;
        }

        /** Sets how a state is drawn for each seat, where they see different things. It serves as the {@link #board} too. */
        public Builder<C, R, S, A, E> seatBoard(Seats.Each<R, S, String> board) {
            recipe.seatBoard = Option.some(board);
            return this;
        }

        /** Says how many seats there are. */
        public Builder<C, R, S, A, E> seats(int count) {
            Require.atLeast("seats", count, 1);
            recipe.seats = Option.some(rules -> count);
            return this;
        }

        /** Says how many seats there are, where that depends on the config. */
        public Builder<C, R, S, A, E> seats(ToIntFunction<R> count) {
            recipe.seats = Option.some(count);
            return this;
        }

        /** Says whose each listed action is, where it is not all the side to move's: see {@link Seats}. */
        public Builder<C, R, S, A, E> moves(Seats.Split<R, S, A> split) {
            recipe.split = Option.some(split);
            return this;
        }

        /** Says whether the seats are one side, side 0, which wins or loses together. */
        public Builder<C, R, S, A, E> cooperative(Predicate<R> isCooperative) {
            recipe.isCooperative = isCooperative;
            return this;
        }

        /** Gives each seat a score, where more is better. By default the winner has 1, and the rest 0. */
        public Builder<C, R, S, A, E> scores(Seats.Each<R, S, Integer> score) {
            recipe.score = Option.some(score);
            return this;
        }

        /** Says how to throw anew what a seat cannot know, so that bots need not peek. */
        public Builder<C, R, S, A, E> redeal(Seats.Redeal<R, S> redeal) {
            recipe.redeal = Option.some(redeal);
            return this;
        }

        /** Adds a one-word question that changes nothing, such as {@code stats}. */
        public Builder<C, R, S, A, E> query(String name, String summary, BiFunction<R, S, String> answer) {
            about = about.withQuery(name, summary);
            recipe.queries = recipe.queries.put(name, answer);
            return this;
        }

        /** Adds a bot. */
        public Builder<C, R, S, A, E> bot(String name, Function<R, Policy<S, A>> bot) {
            about = about.withBot(name);
            recipe.bots = recipe.bots.put(name, bot);
            return this;
        }

        /** Gives examples of the host actions in a state, which no list of legal actions holds, for completion. */
        public Builder<C, R, S, A, E> hostActions(BiFunction<R, S, Seq<A>> examples) {
            recipe.hostActions = examples;
            return this;
        }

        /** Says which actions are the game master's, where they are not those marked {@link HostAction}. */
        public Builder<C, R, S, A, E> hostActionsAre(Predicate<? super A> isHostAction) {
            recipe.isHostAction = isHostAction;
            return this;
        }

        /** Makes the rules with the functions that variants have defined, for a game that has {@link ExtensionPoint}s. */
        public Builder<C, R, S, A, E> extensible(BiFunction<C, Extensions, R> rules) {
            recipe.rules = rules;
            return this;
        }

        /**
         * Has saves hold a plain public value in place of the state, so that the state can be reshaped and the format
         * stays. A state that is made of records needs none.
         *
         * @param restore throws {@link InvalidValueException}, with a path within the snapshot, if it is not a valid state
         */
        public <P> Builder<C, R, S, A, E> snapshot(
                Class<P> type, BiFunction<R, S, P> capture, BiFunction<R, P, S> restore) {
            recipe.snapshot = Option.some(new Recipe.Snapshot<>(type, capture, restore));
            return this;
        }

        /**
         * Has fingerprints hash this plain value in place of the snapshot. It is for a snapshot that grows without end,
         * such as one with a log: give the rest of it, and a running hash of the log. Stored replays depend on the value.
         */
        public Builder<C, R, S, A, E> digest(BiFunction<R, S, ?> digest) {
            recipe.digest = Option.some(digest);
            return this;
        }

        /** Makes the descriptor. */
        public RuleSet<C, S, A, E> build() {
            return new RuleSet<>(
                    about, List.empty(), recipe.snapshot.map(Recipe.Snapshot::type), new Recipe<>(recipe)::bind);
        }
    }
}
