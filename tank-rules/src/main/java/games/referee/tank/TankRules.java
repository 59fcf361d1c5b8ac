package games.referee.tank;

import games.referee.core.ExtensionPoint;
import games.referee.core.Extensions;
import games.referee.core.HostAction;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.tank.bots.HunterBot;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.Draft;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.HostActions;
import games.referee.tank.play.HostCheck;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Points;
import games.referee.tank.play.Progress;
import games.referee.tank.play.Rulebook;
import games.referee.tank.play.Tick;
import games.referee.tank.play.World;
import games.referee.tank.snapshots.SnapshotCheck;
import games.referee.tank.snapshots.SnapshotReader;
import games.referee.tank.text.Board;
import games.referee.tank.views.Cover;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * A real-time tank battle as a pure function of fixed ticks. Destroy every enemy before they destroy you.
 *
 * <p>A host applies one {@link TankAction.Tick} for each tick that passes and draws the {@link #view}. {@link Keyboard}
 * turns keys into those actions, and {@link FrameClock} says how many a frame is worth.
 */
public final class TankRules extends Rules<TankState, TankAction, TankEvent> {
    /**
     * An enemy's decision, asked each tick that it is not frozen, and named by {@link EnemyKind#brain}. It answers as a
     * player does, and is held to its speed, its reloading and whatever is in its way.
     */
    public static final ExtensionPoint<TankSituation, TankInput> BRAIN = Points.BRAIN;

    /** The host actions that follow when any tank's centre drives into a cell, named by {@link CellKind#effect}. */
    public static final ExtensionPoint<TankSituation, Iterable<? extends TankAction>> TILE = Points.TILE;

    /** The host actions that follow when a player takes a power-up, named by {@link CustomPowerUpKind#effect}. */
    public static final ExtensionPoint<TankSituation, Iterable<? extends TankAction>> POWER_UP = Points.POWER_UP;

    private final TankConfig config;
    private final Rulebook rulebook;
    private final Seq<TankAction> ticks;
    private final Seq<TankAction> whileRunning;
    private final Seq<TankAction> whilePaused;

    private TankRules(TankConfig config, Extensions extensions) {
        super(config);
        this.config = config;
        rulebook = Rulebook.of(config, extensions);
        Seq<TankInput> inputs = Grid.DIRECTIONS
                .map(TankInput::drive)
                .prepend(TankInput.IDLE)
                .flatMap(input -> Vector.of(input, input.firing()));
        Seq<TankInput> seconds = config.players() == 1 ? Vector.of(TankInput.IDLE) : inputs;
        ticks = seconds.flatMap(second -> inputs.map(first -> new TankAction.Tick(first, second)));
        whileRunning = ticks.append(new TankAction.Pause()).append(new TankAction.Quit());
        whilePaused = ticks.append(new TankAction.Resume()).append(new TankAction.Quit());
    }

    /** The campaign, for one player. */
    public static TankRules standard() {
        return of(TankConfig.standard());
    }

    /**
     * The rules for a config.
     *
     * @throws games.referee.core.InvalidValueException if it names a mod's brain or effect: get those rules from the mod's rule set
     */
    public static TankRules of(TankConfig config) {
        return new TankRules(config, Extensions.NONE);
    }

    /** The descriptor, with the id {@code tank}. */
    public static RuleSet<TankConfig, TankState, TankAction, TankEvent> ruleSet() {
        return RuleSet.builder("tank", TankConfig.standard(), TankRules::of, TankNotation.INSTANCE)
                .summary("A real-time tank battle: destroy every enemy before they destroy you")
                .preset("campaign", TankConfig.campaign())
                .preset("random", TankConfig.random())
                .preset("survival", TankConfig.survival())
                .preset("versus", TankConfig.duel())
                .extensible(TankRules::new)
                .hostActions((rules, state) -> HostActions.examples(state.world(), rules.config)
                        .filter(action -> rules.check(state, action).isEmpty()))
                .narrator(TankNarrator.INSTANCE)
                .levelReader(TankLevels::read)
                .view(TankRules::view)
                .board((rules, state) -> Board.draw(rules.view(state), rules.config))
                .query(
                        "tanks",
                        "List every tank, shell and power-up with its exact place",
                        (rules, state) -> Board.list(rules.view(state), rules.config))
                .seats(rules -> rules.config.players())
                .cooperative(rules -> !rules.config.versus())
                .moves((rules, state, action, seat) ->
                        seat < rules.config.players() ? moveOf(action, seat) : Option.none())
                .bot("hunter", TankRules::hunter)
                .bot("random", TankRules::random)
                .snapshot(TankSnapshot.class, TankRules::snapshot, TankRules::restore)
                .build();
    }

    /** Each seat's move is the one-player tick of its own input. The controls are the first seat's alone. */
    private static Option<TankAction> moveOf(TankAction action, int seat) {
        if (action instanceof TankAction.Tick tick) {
            return Option.some(new TankAction.Tick(seat == 0 ? tick.first() : tick.second()));
        }
        return Option.when(seat == 0, action);
    }

    /** The config. */
    public TankConfig config() {
        return config;
    }

    @Override
    protected TankState setUp(Step<TankEvent> step) {
        return new TankState(Progress.newGame(rulebook, step));
    }

    @Override
    public Option<Rejection> check(TankState state, TankAction action) {
        if (state.world().status().isOver()) {
            return Option.some(new TankRejection.GameOver());
        }
        if (action instanceof TankAction.Tick tick) {
            return Option.when(config.players() == 1 && !tick.second().isIdle(), TankRejection.NoSecondPlayer::new);
        }
        if (action instanceof HostAction) {
            return HostCheck.check(state.world(), rulebook, action);
        }
        if (action instanceof TankAction.Pause && state.paused()) {
            return Option.some(new TankRejection.AlreadyPaused());
        }
        return Option.when(action instanceof TankAction.Resume && !state.paused(), TankRejection.NotPaused::new);
    }

    @Override
    protected TankState resolve(TankState state, TankAction action, Step<TankEvent> step) {
        if (action instanceof TankAction.Tick && state.paused()) {
            return state;
        }
        Draft draft = new Draft(state.world(), rulebook, step);
        if (action instanceof TankAction.Tick tick) {
            Tick.play(draft, tick);
        } else if (action instanceof HostAction) {
            HostActions.take(draft, action);
        } else if (action instanceof TankAction.Quit) {
            Progress.abandon(draft);
        } else {
            draft.pause(Objects.requireNonNull(action, "action") instanceof TankAction.Pause);
        }
        return new TankState(draft.freeze());
    }

    @Override
    public Seq<TankAction> legalActions(TankState state) {
        if (state.world().status().isOver()) {
            return Vector.empty();
        }
        return state.paused() ? whilePaused : whileRunning;
    }

    @Override
    public Status status(TankState state) {
        return state.world().status();
    }

    @Override
    public void validate(TankState state) {
        SnapshotCheck.require(state.toSnapshot(), rulebook);
    }

    /** All that a screen shows. */
    public TankView view(TankState state) {
        TankSnapshot now = state.toSnapshot();
        World world = state.world();
        Seq<PlayerState> players = Vector.ofAll(world.players());
        return TankView.builder()
                .mode(config.mode())
                .level(now.level())
                .levelName(rulebook.levelName(now.level()))
                .tick(now.tick())
                .elapsedSeconds(now.tick() / config.ticksPerSecond())
                .score(now.score())
                .enemiesLeft(now.enemies().size() + now.enemiesWaiting())
                .paused(now.paused())
                .freezeTicks(now.freezeTicks())
                .background(now.background())
                .grid(now.grid())
                .wornBlocks(now.wornBlocks())
                .players(players.map(player -> Cover.shown(world, config, player)))
                .hiddenPlayers(players.filter(player -> Cover.hides(world, config, player))
                        .map(player -> player.id))
                .enemies(Cover.enemiesInSight(world, config).map(EnemyState::toTank))
                .shells(now.shells())
                .powerUps(now.powerUps())
                .customPowerUps(now.customPowerUps())
                .build();
    }

    /** The state as plain values. */
    public TankSnapshot snapshot(TankState state) {
        return state.toSnapshot();
    }

    /**
     * The state that a snapshot stands for.
     *
     * @throws games.referee.core.InvalidValueException naming the place in the snapshot, if it breaks an invariant
     */
    public TankState restore(TankSnapshot snapshot) {
        return new TankState(SnapshotReader.read(snapshot, rulebook));
    }

    /** A bot for all the players: it finds a way to the nearest foe, shoots through blocks, and steps out of the line of fire. */
    public Policy<TankState, TankAction> hunter() {
        return Policy.of((state, rng) -> HunterBot.decide(rulebook, state.world(), rng));
    }

    /** Stands in for the lab's bot of this name, which takes any legal action and so would quit within a second. */
    private Policy<TankState, TankAction> random() {
        return Policy.of((state, rng) -> state.paused()
                ? new TankAction.Resume()
                : rng.<TankAction>pick(ticks).value());
    }
}
