package games.referee.core;

import games.referee.core.level.LevelReader;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Function;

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
    private final String id;
    private final int revision;
    private final String summary;
    private final C defaultConfig;
    private final C storedDefaults;
    private final Map<String, C> presets;
    private final Notation<A> notation;
    private final Narrator<E> narrator;
    private final Option<LevelReader<C>> levelReader;
    private final Parts<C, ?, S, A, E> parts;

    private <R extends Rules<S, A, E>> RuleSet(Builder<C, R, S, A, E> builder) {
        id = builder.id;
        revision = builder.revision;
        summary = builder.summary;
        defaultConfig = builder.defaultConfig;
        storedDefaults = builder.storedDefaults;
        presets = builder.presets;
        notation = builder.notation;
        narrator = builder.narrator;
        levelReader = builder.levelReader;
        parts = new Parts<>(
                builder.rules,
                builder.perspective,
                builder.board,
                builder.queries,
                builder.bots,
                builder.hostActions,
                builder.snapshot,
                builder.digest);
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
        return List.ofAll(ServiceLoader.load(RuleSetProvider.class))
                .<RuleSet<?, ?, ?, ?>>map(RuleSetProvider::ruleSet)
                .sortBy(RuleSet::id);
    }

    /** The lasting name, such as {@code galaxy}. */
    public String id() {
        return id;
    }

    /** The edition of the rules, from 1. It rises when a change makes old commands play out differently. */
    public int revision() {
        return revision;
    }

    /** What the game is, in one line; may be empty. */
    public String summary() {
        return summary;
    }

    /** The config with nothing changed. */
    public C defaultConfig() {
        return defaultConfig;
    }

    /**
     * Where a save or replay takes the config keys that it is too old to hold. By default it is the default config. It
     * differs where a new key corrects a rule, and old games must play on as they did.
     */
    public C storedDefaults() {
        return storedDefaults;
    }

    /** The named configs, in the order that they were given. */
    public Map<String, C> presets() {
        return presets;
    }

    /** The actions as text. */
    public Notation<A> notation() {
        return notation;
    }

    /** The events as prose. By default an event is its {@code toString()}. */
    public Narrator<E> narrator() {
        return narrator;
    }

    /** The reader of level files, if the game has levels. */
    public Option<LevelReader<C>> levelReader() {
        return levelReader;
    }

    /** The names of the game's own bots. See {@link Game#bot}. */
    public Seq<String> botNames() {
        return parts.bots().keysIterator().toList();
    }

    /** The questions that a player can ask. See {@link Game#query}. */
    public Seq<Usage> queries() {
        return parts.queries().values().map(Parts.Query::usage);
    }

    /** The type that a save holds in place of the state; none if it holds the state itself. */
    public Option<Class<?>> snapshotType() {
        return parts.snapshot().map(Parts.Snapshot::type);
    }

    /** The game with the default config. */
    public Game<C, S, A, E> game() {
        return game(defaultConfig);
    }

    /** The game with the given config. */
    public Game<C, S, A, E> game(C config) {
        return new Game<>(this, config, parts.bind(config));
    }

    @Override
    public String toString() {
        return "RuleSet[" + id + "]";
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
        private final String id;
        private final C defaultConfig;
        private final Function<C, R> rules;
        private final Notation<A> notation;
        private C storedDefaults;
        private int revision = 1;
        private String summary = "";
        private Map<String, C> presets = LinkedHashMap.empty();
        private Narrator<E> narrator = String::valueOf;
        private Option<LevelReader<C>> levelReader = Option.none();
        private Option<Function<R, Perspective<S, E>>> perspective = Option.none();
        private Option<BiFunction<R, S, String>> board = Option.none();
        private Map<String, Parts.Query<R, S>> queries = LinkedHashMap.empty();
        private Map<String, Function<R, Policy<S, A>>> bots = LinkedHashMap.empty();
        private BiFunction<R, S, Seq<A>> hostActions = (unusedRules, unusedState) -> List.empty();
        private Option<Parts.Snapshot<R, S, ?>> snapshot = Option.none();
        private Option<BiFunction<R, S, ?>> digest = Option.none();

        private Builder(String id, C defaultConfig, Function<C, R> rules, Notation<A> notation) {
            this.id = checkedName("id", id, LinkedHashMap.empty());
            this.defaultConfig = defaultConfig;
            this.storedDefaults = defaultConfig;
            this.rules = rules;
            this.notation = notation;
        }

        /** Sets the edition of the rules. See {@link RuleSet#revision()}. */
        public Builder<C, R, S, A, E> revision(int revision) {
            this.revision = Require.atLeast("revision", revision, 1);
            return this;
        }

        /** Says what the game is, in one line. */
        public Builder<C, R, S, A, E> summary(String summary) {
            this.summary = summary;
            return this;
        }

        /** Sets the {@link RuleSet#storedDefaults()}. */
        public Builder<C, R, S, A, E> storedDefaults(C config) {
            storedDefaults = config;
            return this;
        }

        /** Adds a named config. */
        public Builder<C, R, S, A, E> preset(String name, C config) {
            presets = presets.put(checkedName("preset", name, presets), config);
            return this;
        }

        /** Sets how events are told. */
        public Builder<C, R, S, A, E> narrator(Narrator<E> narrator) {
            this.narrator = narrator;
            return this;
        }

        /** Sets how level files are read into the config. */
        public Builder<C, R, S, A, E> levelReader(LevelReader<C> reader) {
            levelReader = Option.some(reader);
            return this;
        }

        /** Sets one view of the state for all sides, who see every event. Without a view they see the snapshot. */
        public Builder<C, R, S, A, E> view(BiFunction<R, S, ?> view) {
            return perspective(bound -> (state, side) -> view.apply(bound, state));
        }

        /** Sets what each side sees of states and events, in place of {@link #view}. */
        public Builder<C, R, S, A, E> perspective(Function<R, Perspective<S, E>> perspective) {
            this.perspective = Option.some(perspective);
            return this;
        }

        /** Sets how a state is drawn as lines of plain text, for the side to move. It must show nothing hidden. */
        public Builder<C, R, S, A, E> board(BiFunction<R, S, String> board) {
            this.board = Option.some(board);
            return this;
        }

        /** Adds a one-word question that changes nothing, such as {@code stats}. */
        public Builder<C, R, S, A, E> query(String name, String summary, BiFunction<R, S, String> answer) {
            queries = queries.put(
                    checkedName("query", name, queries), new Parts.Query<>(new Usage(name, summary), answer));
            return this;
        }

        /** Adds a bot. */
        public Builder<C, R, S, A, E> bot(String name, Function<R, Policy<S, A>> bot) {
            bots = bots.put(checkedName("bot", name, bots), bot);
            return this;
        }

        /** Gives examples of the host actions in a state, which no list of legal actions holds, for completion. */
        public Builder<C, R, S, A, E> hostActions(BiFunction<R, S, Seq<A>> examples) {
            hostActions = examples;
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
            snapshot = Option.some(new Parts.Snapshot<>(type, capture, restore));
            return this;
        }

        /**
         * Has fingerprints hash this plain value in place of the snapshot. It is for a snapshot that grows without end,
         * such as one with a log: give the rest of it, and a running hash of the log. Stored replays depend on the value.
         */
        public Builder<C, R, S, A, E> digest(BiFunction<R, S, ?> digest) {
            this.digest = Option.some(digest);
            return this;
        }

        /** Makes the descriptor. */
        public RuleSet<C, S, A, E> build() {
            return new RuleSet<>(this);
        }

        private static String checkedName(String what, String name, Map<String, ?> taken) {
            boolean isWord = name.equals(Command.word(name)) && name.equals(name.toLowerCase(Locale.ROOT));
            Require.that(isWord, what, "must be one word in lower case, but is " + Text.quote(name));
            Require.that(!taken.containsKey(name), what, Text.quote(name) + " is given twice");
            return name;
        }
    }
}
