package games.referee.dungeon;

import games.referee.core.InvalidValueException;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Direction;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * A turn-based dungeon crawler. The player acts, then every enemy on the floor. A turn costs in proportion to those
 * enemies and the sight radius, whatever the size of the map or the length of the game.
 */
public final class DungeonRules extends Rules<DungeonState, DungeonAction, DungeonEvent> {
    private static final Option<Rejection> GAME_OVER = Option.some(new DungeonRejection.GameOver());

    static final List<DungeonAction> ACTIONS = List.of(
            new DungeonAction.Move(Direction.UP),
            new DungeonAction.Move(Direction.DOWN),
            new DungeonAction.Move(Direction.LEFT),
            new DungeonAction.Move(Direction.RIGHT),
            new DungeonAction.Wait());

    private final Dungeon dungeon;

    private DungeonRules(DungeonConfig config) {
        this.dungeon = new Dungeon(config);
    }

    /** The rules with the usual numbers, on the three floors that come with the game. */
    public static DungeonRules standard() {
        return of(DungeonConfig.standard());
    }

    /** The rules for a config. Making them goes over every level, so keep them for as many games as you like. */
    public static DungeonRules of(DungeonConfig config) {
        return new DungeonRules(config);
    }

    /** The descriptor, with id {@code dungeon}. */
    public static RuleSet<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> ruleSet() {
        DungeonConfig standard = DungeonConfig.standard();
        return RuleSet.builder("dungeon", standard, DungeonRules::of, DungeonNotation.INSTANCE)
                .summary("A dungeon crawler: explore in the dark, fight, and find the way down")
                .preset("standard", standard)
                .narrator(DungeonNarrator.INSTANCE)
                .levelReader(DungeonLevels::read)
                .perspective(DungeonPerspective::new)
                .board((rules, state) -> DungeonBoard.draw(rules.view(state)))
                .query("stats", "Show your HP, dice and gold", (rules, state) -> DungeonBoard.stats(rules.view(state)))
                .query("look", "List what is in sight", (rules, state) -> DungeonBoard.look(rules.view(state)))
                .bot("explorer", DungeonRules::explorer)
                .snapshot(DungeonSnapshot.class, DungeonRules::snapshot, DungeonRules::restore)
                .build();
    }

    /** The config. */
    public DungeonConfig config() {
        return dungeon.config();
    }

    @Override
    protected DungeonState setUp(Step<DungeonEvent> step) {
        int start = dungeon.plan(0).start();
        Hero hero = Hero.fresh(config());
        step.emit(new DungeonEvent.GameStarted(Cell.x(start), Cell.y(start), hero.hp()));
        Vector<FloorState> floors = Vector.tabulate(dungeon.floorCount(), floor -> populate(floor, step));
        return lookAround(new DungeonState(0, 0, start, hero, floors.head(), floors, dungeon.enemyCount(), 0, false));
    }

    private FloorState populate(int index, Step<DungeonEvent> step) {
        FloorPlan plan = dungeon.plan(index);
        FloorState floor = FloorState.untouched(plan);
        for (int slot = 0; slot < plan.enemyCount(); slot++) {
            int cell = floor.cells[slot];
            step.emit(new DungeonEvent.EnemySpawned(
                    plan.idOf(slot), plan.kindNameOf(slot), index + 1, Cell.x(cell), Cell.y(cell), floor.hps[slot]));
        }
        return floor;
    }

    /** Takes in what is in sight. It throws no dice and has no events. */
    private DungeonState lookAround(DungeonState state) {
        return Step.<DungeonState, DungeonEvent>run(Rng.lowest(), step -> {
                    Turn turn = new Turn(dungeon, state, step);
                    turn.placePlayer(state.cell);
                    return turn.finish(state.turn);
                })
                .state();
    }

    @Override
    public Option<Rejection> check(DungeonState state, DungeonAction action) {
        Objects.requireNonNull(action, "action");
        return state.isOver() ? GAME_OVER : Option.none();
    }

    @Override
    protected DungeonState resolve(DungeonState state, DungeonAction action, Step<DungeonEvent> step) {
        Turn turn = new Turn(dungeon, state, step);
        if (PlayerTurn.play(turn, action)) {
            EnemyTurn.play(turn);
        }
        return turn.finish(state.turn == Integer.MAX_VALUE ? state.turn : state.turn + 1);
    }

    /** All five actions while the game goes on, whatever is in the way: up, down, left, right and wait. */
    @Override
    public Seq<DungeonAction> legalActions(DungeonState state) {
        return state.isOver() ? List.empty() : ACTIONS;
    }

    @Override
    public Status status(DungeonState state) {
        if (state.won) {
            return Status.WON;
        }
        return state.isOver() ? Status.LOST : Status.ONGOING;
    }

    @Override
    public void validate(DungeonState state) {
        Seq<Integer> enemies = Vector.tabulate(
                dungeon.floorCount(), floor -> dungeon.plan(floor).enemyCount());
        Require.that(
                state.floors().map(floor -> floor.cells.length).equals(enemies),
                "floors",
                "are those of another dungeon");
        Require.that(restore(snapshot(state)).equals(state), "", "The state is not one of this config");
    }

    /** What the player knows of a state. */
    public DungeonView view(DungeonState state) {
        return new PlayerView(dungeon, state);
    }

    /**
     * What the player saw of one turn. Enemies have the ids of the view, and one that crosses the edge of sight appears
     * or vanishes.
     *
     * @param before the state before the turn; for the start of a game, the same as {@code after}
     * @param events the events that took it to {@code after}
     */
    public Seq<DungeonEvent> playerEvents(DungeonState before, Seq<DungeonEvent> events, DungeonState after) {
        return PlayerEvents.of(dungeon, before, events, after);
    }

    /** All that is on the player's floor, seen or not, in drawing order and with the ids of the rules' own events. */
    public Seq<LevelElement> elements(DungeonState state) {
        return Elements.ofFloor(dungeon.plan(state.floorIndex), state.here, config(), state.hero, state.cell);
    }

    /** The state as a plain value. */
    public DungeonSnapshot snapshot(DungeonState state) {
        return Capture.of(dungeon, state);
    }

    /**
     * The state for a snapshot. What is in sight counts as seen, so a host that moves a creature need change no more.
     *
     * @throws InvalidValueException naming the first invariant that it breaks
     */
    public DungeonState restore(DungeonSnapshot snapshot) {
        return lookAround(Restoration.of(dungeon, snapshot));
    }

    /** A bot that plays from the view alone: it explores, fights, picks things up and takes the stairs. */
    public Policy<DungeonState, DungeonAction> explorer() {
        return Explorer.FRESH.seeing(this::view);
    }
}
