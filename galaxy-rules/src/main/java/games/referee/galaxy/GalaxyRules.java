package games.referee.galaxy;

import games.referee.core.ExtensionPoint;
import games.referee.core.Extensions;
import games.referee.core.GameConsole;
import games.referee.core.Hook;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.galaxy.bots.CarefulBot;
import games.referee.galaxy.bots.RepairerBrain;
import games.referee.galaxy.play.Behaviours;
import games.referee.galaxy.play.Fight;
import games.referee.galaxy.play.GameMaster;
import games.referee.galaxy.play.Menus;
import games.referee.galaxy.play.Repair;
import games.referee.galaxy.play.Salvage;
import games.referee.galaxy.play.Shipyard;
import games.referee.galaxy.play.Travel;
import games.referee.galaxy.play.World;
import games.referee.galaxy.snapshots.SnapshotReader;
import games.referee.galaxy.text.Reports;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.Objects;

/**
 * Galaxy Warriors: a scout ship must find and destroy the alien flagship.
 *
 * <pre>{@code
 * var rules = GalaxyRules.standard();
 * var match = Match.start(rules, 42).play(new GalaxyAction.Jump(Galaxy.ANDROMEDA)).get();
 * }</pre>
 */
public final class GalaxyRules extends Rules<GalaxyState, GalaxyAction, GalaxyEvent> {
    /** What an enemy does when it has survived an attack. {@link EnemySpec#brain()} names one. */
    public static final ExtensionPoint<GalaxyView, EnemyMove> BRAIN = ExtensionPoint.named("brain");

    /**
     * What spending a reactor does, as host actions. It sees the reactor already gone. {@link
     * GalaxyConfig#reactorEffect()} names one.
     */
    public static final ExtensionPoint<GalaxyView, Iterable<? extends GalaxyAction>> ITEM =
            ExtensionPoint.named("item effect");

    private final GalaxyConfig config;
    private final Combat combat;
    private final Travel travel;
    private final Fight fight;
    private final Salvage salvage;
    private final Shipyard shipyard;
    private final Repair repair;
    private final GameMaster master;
    private final Menus menus;

    private GalaxyRules(GalaxyConfig config, Extensions extensions) {
        super(config);
        this.config = config;
        combat = Combat.of(config);
        travel = new Travel(config);
        Behaviours behaviours =
                lookUp(config, extensions.orElse("galaxy", BRAIN, "repairer", new RepairerBrain(combat)));
        fight = new Fight(config, combat, behaviours);
        master = new GameMaster(config, fight);
        salvage = new Salvage(config);
        shipyard = new Shipyard(config);
        repair = new Repair(config, behaviours, master);
        menus = new Menus(config);
    }

    private static Behaviours lookUp(GalaxyConfig config, Extensions defined) {
        Map<EnemyKind, Hook<GalaxyView, EnemyMove>> brains = TreeMap.empty();
        for (EnemyKind kind : EnemyKind.values()) {
            for (String name : config.enemy(kind).brain()) {
                brains = brains.put(kind, defined.require(BRAIN, name, Text.nameOf(kind) + ".brain"));
            }
        }
        return new Behaviours(
                brains,
                config.reactorEffect().map(name -> defined.require(ITEM, name, "reactorEffect")),
                world -> viewOf(new GalaxyState(world)));
    }

    /** The rules of the standard game. */
    public static GalaxyRules standard() {
        return of(GalaxyConfig.standard());
    }

    /**
     * The rules for a config.
     *
     * @throws games.referee.core.InvalidValueException if it names a mod's function, which needs that mod's rule set
     */
    public static GalaxyRules of(GalaxyConfig config) {
        return new GalaxyRules(config, Extensions.NONE);
    }

    /** The descriptor, with id {@code galaxy}. */
    public static RuleSet<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> ruleSet() {
        return RuleSet.builder("galaxy", GalaxyConfig.standard(), GalaxyRules::of, GalaxyNotation.INSTANCE)
                .summary("Galaxy Warriors: find and destroy the alien flagship")
                .preset("standard", GalaxyConfig.standard())
                .preset("one-life", GalaxyConfig.oneLife())
                .preset("last-stand", GalaxyConfig.lastStand())
                .extensible(GalaxyRules::new)
                .seats(1)
                .hostActions((rules, state) -> rules.master.examples(state.world))
                .narrator(GalaxyNarrator.INSTANCE)
                .view(GalaxyRules::view)
                .query(
                        "stats",
                        "Show your ship and its hold",
                        (rules, state) -> Reports.stats(rules.config, state.world))
                .query(
                        "whereami",
                        "Show the galaxy, and the enemy or wreck in it",
                        (rules, state) -> Reports.whereAmI(rules.config, state.world))
                .bot("careful", GalaxyRules::careful)
                .snapshot(GalaxySnapshot.class, GalaxyRules::snapshot, GalaxyRules::restore)
                .build();
    }

    @Override
    protected GalaxyState setUp(Step<GalaxyEvent> step) {
        step.emit(new GalaxyEvent.GameStarted());
        return new GalaxyState(travel.launch(step));
    }

    @Override
    public Option<Rejection> check(GalaxyState state, GalaxyAction action) {
        World world = state.world;
        if (world.isOver()) {
            return Option.some(new GalaxyRejection.GameOver());
        } else if (action instanceof GalaxyAction.Attack) {
            return fight.checkAttack(world);
        } else if (action instanceof GalaxyAction.Jump) {
            return travel.checkJump();
        } else if (action instanceof GalaxyAction.ApplyReactor) {
            return repair.checkApplyReactor(world);
        } else if (action instanceof GalaxyAction.Grab) {
            return salvage.checkGrab(world);
        } else if (action instanceof GalaxyAction.GrabOne one) {
            return salvage.checkGrab(world, one.cargo());
        } else if (action instanceof GalaxyAction.Buy buy) {
            return shipyard.checkBuy(world, buy.ware());
        } else if (action instanceof GalaxyAction.Restart) {
            return travel.checkRestart();
        }
        return master.check(world, Objects.requireNonNull(action, "action"));
    }

    @Override
    protected GalaxyState resolve(GalaxyState state, GalaxyAction action, Step<GalaxyEvent> step) {
        return new GalaxyState(act(state.world, action, step));
    }

    private World act(World world, GalaxyAction action, Step<GalaxyEvent> step) {
        if (action instanceof GalaxyAction.Attack) {
            return fight.attack(world, step);
        } else if (action instanceof GalaxyAction.Jump jump) {
            return travel.jump(world, jump.galaxy(), step);
        } else if (action instanceof GalaxyAction.ApplyReactor) {
            return repair.applyReactor(world, step);
        } else if (action instanceof GalaxyAction.Grab) {
            return salvage.grab(world, step);
        } else if (action instanceof GalaxyAction.GrabOne one) {
            return salvage.grab(world, one.cargo(), step);
        } else if (action instanceof GalaxyAction.Buy buy) {
            return shipyard.buy(world, buy.ware(), step);
        }
        return action instanceof GalaxyAction.Restart ? travel.restart(step) : master.resolve(world, action, step);
    }

    @Override
    public Seq<GalaxyAction> legalActions(GalaxyState state) {
        World world = state.world;
        if (world.isOver()) {
            return List.empty();
        }
        return world.enemyLives()
                ? menus.inFight(repair.canApplyReactor(world))
                : menus.inPeace(world.isHome(), action -> check(state, action).isEmpty());
    }

    @Override
    public Status status(GalaxyState state) {
        World world = state.world;
        if (world.isLost()) {
            return Status.LOST;
        }
        return world.isWon() ? Status.WON : Status.ONGOING;
    }

    @Override
    public void validate(GalaxyState state) {
        restore(snapshot(state));
    }

    /** The numbers that these rules play by. */
    public GalaxyConfig config() {
        return config;
    }

    /** The hit and damage formulas that these rules use. */
    public Combat combat() {
        return combat;
    }

    /** What the player sees. */
    public GalaxyView view(GalaxyState state) {
        return viewOf(state);
    }

    private static GalaxyView viewOf(GalaxyState state) {
        return ImmutableGalaxyView.of(state.galaxy(), state.ship(), state.enemy());
    }

    /** The state as a plain value. */
    public GalaxySnapshot snapshot(GalaxyState state) {
        return GalaxySnapshot.builder()
                .galaxy(state.galaxy())
                .ship(state.ship())
                .enemy(state.enemy())
                .declaredWon(state.world.declaredWon())
                .build();
    }

    /**
     * The state for a snapshot.
     *
     * @throws games.referee.core.InvalidValueException naming the first invariant that it breaks
     */
    public GalaxyState restore(GalaxySnapshot snapshot) {
        return new GalaxyState(SnapshotReader.read(snapshot, config));
    }

    /** The game as text: a pure function from a match and a typed line to the next match and a reply. */
    public GameConsole<GalaxyState, GalaxyAction, GalaxyEvent> console() {
        return GameConsole.of(ruleSet().game(config));
    }

    /** A bot that heals on patrols, picks fights that it should win, flees in time and upgrades. It never restarts. */
    public Policy<GalaxyState, GalaxyAction> careful() {
        CarefulBot bot = new CarefulBot(config, combat);
        return Policy.of((state, unusedRng) -> bot.choose(state.world));
    }
}
