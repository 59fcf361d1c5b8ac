package games.referee.compatibility;

import games.referee.core.Game;
import games.referee.core.NoConfig;
import games.referee.core.Notation;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.DungeonState;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.galaxy.GalaxyState;
import io.vavr.collection.HashMap;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A host's game that holds two of ours: a ship in orbit, and its crew in a dungeon. Stored files rest on these rules. */
final class Landing extends Rules<Landing.State, Landing.Move, Object> {
    private static final Game<?, GalaxyState, GalaxyAction, GalaxyEvent> ORBIT =
            GalaxyRules.ruleSet().game();
    private static final Game<?, DungeonState, DungeonAction, DungeonEvent> GROUND =
            DungeonRules.ruleSet().game();

    record State(GalaxyState ship, DungeonState crew) {}

    record Saved(GalaxySnapshot ship, DungeonSnapshot crew) {}

    sealed interface Move {}

    record Ship(GalaxyAction action) implements Move {}

    record Crew(DungeonAction action) implements Move {}

    static RuleSet<NoConfig, State, Move, Object> ruleSet() {
        var notation = Notation.ofRecords(
                Move.class,
                HashMap.of(
                        GalaxyAction.class, ORBIT.ruleSet().notation(),
                        DungeonAction.class, GROUND.ruleSet().notation()));
        return RuleSet.builder("landing", new Landing(), notation)
                .seats(1)
                .snapshot(
                        Saved.class,
                        (rules, state) -> new Saved((GalaxySnapshot) ORBIT.snapshot(state.ship), (DungeonSnapshot)
                                GROUND.snapshot(state.crew)),
                        (rules, saved) -> new State(ORBIT.restore(saved.ship), GROUND.restore(saved.crew)))
                .build();
    }

    @Override
    protected State setUp(Step<Object> step) {
        return new State(step.start(ORBIT.rules(), event -> event), step.start(GROUND.rules(), event -> event));
    }

    @Override
    public Status status(State state) {
        return GROUND.rules().status(state.crew);
    }

    @Override
    public Seq<Move> legalActions(State state) {
        return ORBIT.rules()
                .legalActions(state.ship)
                .<Move>map(Ship::new)
                .appendAll(GROUND.rules().legalActions(state.crew).map(Crew::new))
                .filter(move -> !status(state).isOver());
    }

    @Override
    public Option<Rejection> check(State state, Move move) {
        return move instanceof Ship ship
                ? ORBIT.rules().check(state.ship, ship.action)
                : GROUND.rules().check(state.crew, ((Crew) move).action);
    }

    @Override
    protected State resolve(State state, Move move, Step<Object> step) {
        return move instanceof Ship ship
                ? new State(step.apply(ORBIT.rules(), state.ship, ship.action, event -> event), state.crew)
                : new State(state.ship, step.apply(GROUND.rules(), state.crew, ((Crew) move).action, event -> event));
    }
}
