package games.referee.json;

import games.referee.core.Dice;
import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;

/** A toy game of records: climb to the goal by dice, and leave flags on the way. */
class Climb extends Rules<Climb.State, Climb.Action, Climb.Event> {
    record Config(int goal, Dice dice, Option<Long> startedAt) {
        static final Config STANDARD = new Config(1_000_000, Dice.of("1d6"), Option.none());

        Config {
            Require.range("goal", goal, 1, 1_000_000_000);
        }
    }

    record State(int height, Seq<Flag> flags, Option<Position> camp) {}

    record Flag(int height) {
        Flag {
            Require.atLeast("height", height, 0);
        }
    }

    enum Action {
        ROLL,
        FLAG,
        REST
    }

    record Event(int height) {}

    static final RuleSet<Config, State, Action, Event> RULE_SET = ruleSet(1, Climb::new);
    static final Game<Config, State, Action, Event> GAME = RULE_SET.game();

    private final Config config;

    Climb(Config config) {
        this.config = config;
    }

    static RuleSet<Config, State, Action, Event> ruleSet(int revision, Function<Config, Climb> rules) {
        return RuleSet.builder("climb", Config.STANDARD, rules, Notation.ofEnum(Action.values()))
                .revision(revision)
                .build();
    }

    /** Six steps into a game. */
    static Match<State, Action, Event> midGame() {
        return GAME.start(42)
                .playAll(List.of(Action.ROLL, Action.ROLL, Action.FLAG, Action.REST, Action.ROLL, Action.ROLL))
                .get();
    }

    @Override
    protected State setUp(Step<Event> step) {
        return new State(step.die(2), Vector.empty(), Option.none());
    }

    @Override
    public Option<Rejection> check(State state, Action action) {
        return Option.when(status(state).isOver(), () -> Rejection.of("game-over", "The climb is over."));
    }

    @Override
    protected State resolve(State state, Action action, Step<Event> step) {
        State next = switch (action) {
            case ROLL ->
                new State(Math.min(config.goal, state.height + step.roll(config.dice)), state.flags, Option.none());
            case FLAG ->
                new State(
                        state.height, state.flags.append(new Flag(state.height)).takeRight(3), state.camp);
            case REST -> new State(state.height, state.flags, Option.some(new Position(0, state.height)));
        };
        step.emit(new Event(next.height));
        return next;
    }

    @Override
    public Seq<Action> legalActions(State state) {
        return status(state).isOver() ? Vector.empty() : Vector.of(Action.values());
    }

    @Override
    public Status status(State state) {
        return state.height >= config.goal ? Status.WON : Status.ONGOING;
    }

    @Override
    public void validate(State state) {
        Require.range("height", state.height, 0, config.goal);
    }
}
