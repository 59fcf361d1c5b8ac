package games.referee.dungeon;

import games.referee.core.ExtensionPoint;
import games.referee.core.Extensions;
import games.referee.core.InvalidValueException;
import games.referee.core.Perspective;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.grid.Direction;
import games.referee.dungeon.bots.ExplorerBot;
import games.referee.dungeon.play.HostActions;
import games.referee.dungeon.play.HostCheck;
import games.referee.dungeon.play.Points;
import games.referee.dungeon.play.Rulebook;
import games.referee.dungeon.play.Setup;
import games.referee.dungeon.play.Turn;
import games.referee.dungeon.snapshots.SnapshotReader;
import games.referee.dungeon.snapshots.SnapshotWriter;
import games.referee.dungeon.text.Board;
import games.referee.dungeon.views.Elements;
import games.referee.dungeon.views.PlayerEvents;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * A turn-based dungeon crawler. The player acts, then every enemy on the floor. A turn costs in proportion to those
 * enemies and the sight radius, whatever the size of the map or the length of the game.
 */
public final class DungeonRules extends Rules<DungeonState, DungeonAction, DungeonEvent> {
    /**
     * An enemy's decision, asked each turn and named by {@link EnemyKind#brain}. It answers as the player does, with a
     * {@link DungeonAction.Move} or a {@link DungeonAction.Wait}, and is stopped by whatever is in its way.
     */
    public static final ExtensionPoint<DungeonSituation, DungeonAction> BRAIN = Points.BRAIN;

    /** The host actions that follow when any creature steps onto a cell, named by {@link CellKind#effect}. */
    public static final ExtensionPoint<DungeonSituation, Iterable<? extends DungeonAction>> TILE = Points.TILE;

    /** The host actions that follow when the player gets an item, named by {@link CustomItemKind#effect}. */
    public static final ExtensionPoint<DungeonSituation, Iterable<? extends DungeonAction>> ITEM = Points.ITEM;

    private static final Option<Rejection> GAME_OVER = Option.some(new DungeonRejection.GameOver());

    static final List<DungeonAction> ACTIONS = List.of(
            new DungeonAction.Move(Direction.UP),
            new DungeonAction.Move(Direction.DOWN),
            new DungeonAction.Move(Direction.LEFT),
            new DungeonAction.Move(Direction.RIGHT),
            new DungeonAction.Wait());

    private final Rulebook rulebook;
    private final Setup setup;

    private DungeonRules(DungeonConfig config, Extensions extensions) {
        super(config);
        this.rulebook = Rulebook.of(config, extensions);
        this.setup = new Setup(rulebook);
    }

    /** The rules with the usual numbers, on the three floors that come with the game. */
    public static DungeonRules standard() {
        return of(DungeonConfig.standard());
    }

    /**
     * The rules for a config. Making them goes over every level, so keep them for as many games as you like.
     *
     * @throws InvalidValueException if it names a mod's brain or effect: get those rules from the mod's rule set
     */
    public static DungeonRules of(DungeonConfig config) {
        return new DungeonRules(config, Extensions.NONE);
    }

    /** The descriptor, with id {@code dungeon}. */
    public static RuleSet<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> ruleSet() {
        DungeonConfig standard = DungeonConfig.standard();
        return RuleSet.builder("dungeon", standard, DungeonRules::of, DungeonNotation.INSTANCE)
                .revision(2)
                .summary("A dungeon crawler: explore in the dark, fight, and find the way down")
                .preset("standard", standard)
                .preset("generated", DungeonConfig.generatedFloors())
                .extensible(DungeonRules::new)
                .hostActions((rules, state) -> HostActions.examples(rules.rulebook, state.world)
                        .filter(action -> rules.check(state, action).isEmpty()))
                .seats(1)
                .narrator(DungeonNarrator.INSTANCE)
                .levelReader(DungeonLevels::read)
                .perspective(PlayerPerspective::new)
                .board((rules, state) -> Board.draw(rules.view(state)))
                .query("stats", "Show your HP, dice and gold", (rules, state) -> Board.stats(rules.view(state)))
                .query("look", "List what is in sight", (rules, state) -> Board.look(rules.view(state)))
                .bot("explorer", DungeonRules::explorer)
                .snapshot(DungeonSnapshot.class, DungeonRules::snapshot, DungeonRules::restore)
                .build();
    }

    /** The config. */
    public DungeonConfig config() {
        return rulebook.config();
    }

    @Override
    protected DungeonState setUp(Step<DungeonEvent> step) {
        return new DungeonState(setup.play(step));
    }

    @Override
    public Option<Rejection> check(DungeonState state, DungeonAction action) {
        Objects.requireNonNull(action, "action");
        if (state.world.isOver()) {
            return GAME_OVER;
        }
        return isPlayers(action) ? Option.none() : HostCheck.check(rulebook, state.world, action);
    }

    /** By class, as a failed test for an interface is slow enough to show in a turn's time. */
    private static boolean isPlayers(DungeonAction action) {
        return action instanceof DungeonAction.Move || action instanceof DungeonAction.Wait;
    }

    @Override
    protected DungeonState resolve(DungeonState state, DungeonAction action, Step<DungeonEvent> step) {
        return new DungeonState(
                isPlayers(action)
                        ? Turn.play(rulebook, state.world, action, step)
                        : HostActions.take(rulebook, state.world, action, step));
    }

    /** All five actions while the game goes on, whatever is in the way: up, down, left, right and wait. */
    @Override
    public Seq<DungeonAction> legalActions(DungeonState state) {
        return state.world.isOver() ? List.empty() : ACTIONS;
    }

    @Override
    public Status status(DungeonState state) {
        if (state.world.won()) {
            return Status.WON;
        }
        return state.world.isOver() ? Status.LOST : Status.ONGOING;
    }

    @Override
    public void validate(DungeonState state) {
        boolean hasOurFloors = state.world.floors().size()
                == (config().generated()
                        ? config().generator().floors()
                        : config().levels().size());
        Require.that(hasOurFloors, "floors", "are those of another dungeon");
        Require.that(restore(snapshot(state)).equals(state), "", "The state is not one of this config");
    }

    /** What the player knows of a state. */
    public DungeonView view(DungeonState state) {
        return new PlayerView(rulebook, state.world);
    }

    /**
     * What the player saw of one step. Enemies have the ids of the view, and one that crosses the edge of sight appears
     * or vanishes.
     *
     * @param before the state before the turn; for the start of a game, the same as {@code after}
     * @param events the events that took it to {@code after}
     */
    public Seq<DungeonEvent> playerEvents(DungeonState before, Seq<DungeonEvent> events, DungeonState after) {
        return PlayerEvents.of(rulebook, before.world, events, after.world);
    }

    /** All that is on the player's floor, seen or not, in drawing order and with the ids of the rules' own events. */
    public Seq<LevelElement> elements(DungeonState state) {
        return Elements.all(rulebook, state.world);
    }

    /** The state as a plain value. */
    public DungeonSnapshot snapshot(DungeonState state) {
        return SnapshotWriter.write(rulebook, state.world);
    }

    /**
     * The state for a snapshot. What is in sight counts as seen, so a host that moves a creature need change no more.
     *
     * @throws InvalidValueException naming the first invariant that it breaks
     */
    public DungeonState restore(DungeonSnapshot snapshot) {
        return new DungeonState(
                Turn.lookAround(rulebook, SnapshotReader.read(rulebook, setup.fixedLayout(), snapshot)));
    }

    /** A bot that plays from the view alone: it explores, fights, picks things up and takes the stairs. */
    public Policy<DungeonState, DungeonAction> explorer() {
        return ExplorerBot.FRESH.seeing(this::view);
    }

    private record PlayerPerspective(DungeonRules rules) implements Perspective<DungeonState, DungeonEvent> {
        @Override
        public DungeonView view(DungeonState state, int side) {
            return rules.view(state);
        }

        @Override
        public Seq<DungeonEvent> events(DungeonState before, Seq<DungeonEvent> events, DungeonState after, int side) {
            return rules.playerEvents(before, events, after);
        }
    }
}
