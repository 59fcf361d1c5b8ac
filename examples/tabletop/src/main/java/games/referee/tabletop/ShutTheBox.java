package games.referee.tabletop;

import games.referee.core.Dice;
import games.referee.core.Notation;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Shut the Box. Throw two dice, and shut open tiles that add up to the throw, until that cannot be done. One die may be
 * thrown once no tile above 6 is open. The score is minus the sum of the tiles left open.
 */
public final class ShutTheBox extends Rules<ShutTheBox.State, ShutTheBox.Action, ShutTheBox.Event>
        implements RuleSetProvider {
    /** How many tiles there are, and whether the score is just 1 for a shut box and else 0. */
    public record Config(int tiles, boolean allOrNothing) {
        public Config {
            Require.range("tiles", tiles, 1, 12);
        }
    }

    /** The open tiles, lowest first, and the throw that must be matched; 0 when it is time to throw. */
    public record State(Seq<Integer> open, int thrown) {}

    /** What the player may do. */
    public sealed interface Action {}

    /** Throws one die or two. */
    public record Roll(int dice) implements Action {}

    /** Shuts some tiles, named in any order. */
    public record Shut(Seq<Integer> tiles) implements Action {
        public Shut {
            tiles = tiles.sorted();
        }
    }

    /** What can happen. */
    public sealed interface Event {}

    /** The dice have been thrown. */
    public record Rolled(int total) implements Event {}

    /** Tiles have been shut. */
    public record Closed(Seq<Integer> tiles) implements Event {}

    private final Config config;

    public ShutTheBox() {
        this(new Config(9, false));
    }

    private ShutTheBox(Config config) {
        this.config = config;
    }

    @Override
    public RuleSet<Config, State, Action, Event> ruleSet() {
        return RuleSet.builder("shut-the-box", config, ShutTheBox::new, Notation.ofRecords(Action.class))
                .summary("One player throws dice, and shuts numbered tiles that add up to each throw")
                .seats(1)
                .scores((rules, state, seat) -> rules.score(state))
                .board(ShutTheBox::draw)
                .narrator(event -> event instanceof Rolled rolled
                        ? "You throw " + rolled.total + "."
                        : "You shut " + ((Closed) event).tiles.mkString(" and ") + ".")
                .build();
    }

    @Override
    protected State setUp(Step<Event> step) {
        return new State(List.rangeClosed(1, config.tiles), 0);
    }

    @Override
    public Status status(State state) {
        return state.open.isEmpty() ? Status.WON : legalActions(state).isEmpty() ? Status.LOST : Status.ONGOING;
    }

    @Override
    public Seq<Action> legalActions(State state) {
        if (state.open.isEmpty()) {
            return List.empty();
        } else if (state.thrown > 0) {
            return waysToMake(state.thrown, state.open).map(Shut::new);
        }
        return state.open.last() > 6 ? List.of(new Roll(2)) : List.of(new Roll(2), new Roll(1));
    }

    @Override
    protected State resolve(State state, Action action, Step<Event> step) {
        if (action instanceof Shut shut) {
            step.emit(new Closed(shut.tiles));
            return new State(state.open.removeAll(shut.tiles), 0);
        }
        int total = step.roll(new Dice(((Roll) action).dice, 6, 0));
        step.emit(new Rolled(total));
        return new State(state.open, total);
    }

    private static Seq<Seq<Integer>> waysToMake(int total, Seq<Integer> tiles) {
        if (total == 0) {
            return List.<Seq<Integer>>of(List.empty());
        } else if (tiles.isEmpty() || tiles.head() > total) {
            return List.empty();
        }
        return waysToMake(total, tiles.tail())
                .appendAll(waysToMake(total - tiles.head(), tiles.tail()).map(rest -> rest.prepend(tiles.head())));
    }

    private int score(State state) {
        if (config.allOrNothing) {
            return state.open.isEmpty() ? 1 : 0;
        }
        return -state.open.sum().intValue();
    }

    private String draw(State state) {
        return List.rangeClosed(1, config.tiles)
                        .map(tile -> state.open.contains(tile) ? "[" + tile + "]" : "[-]")
                        .mkString()
                + (state.thrown == 0 ? "" : "   Thrown: " + state.thrown);
    }
}
