package games.referee.zombicide;

import games.referee.core.ExtensionPoint;
import games.referee.core.Extensions;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.zombicide.bots.FighterBot;
import games.referee.zombicide.play.HostActions;
import games.referee.zombicide.play.LegalActions;
import games.referee.zombicide.play.PlayerTurn;
import games.referee.zombicide.play.Points;
import games.referee.zombicide.play.Rulebook;
import games.referee.zombicide.play.Seating;
import games.referee.zombicide.snapshots.SnapshotReader;
import games.referee.zombicide.snapshots.SnapshotWriter;
import games.referee.zombicide.text.Board;
import games.referee.zombicide.text.HistoryText;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Survivors against zombies: a co-operative game in rounds, won by the first survivor to reach 150 XP. */
public final class ZombicideRules extends Rules<ZombicideState, ZombicideAction, ZombicideEvent> {
    /**
     * What a zombie does with each of its actions, named by {@link ZombieKind#brain}. A stunned zombie is not asked. A move
     * that the rules do not allow is a {@link games.referee.core.ModException}.
     */
    public static final ExtensionPoint<ZombicideSituation.OfZombie, ZombieMove> BRAIN = Points.BRAIN;

    /** The host actions that follow the use of an item, or an attack with a weapon, named by {@link Item#effect}. */
    public static final ExtensionPoint<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>> ITEM =
            Points.ITEM;

    /** The host actions that follow a skill's {@link Skill#trigger}, named by {@link Skill#effect}. */
    public static final ExtensionPoint<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>> SKILL =
            Points.SKILL;

    private final Rulebook rulebook;

    private ZombicideRules(ZombicideConfig config, Extensions extensions) {
        super(config);
        rulebook = Rulebook.of(config, extensions, Views::of);
    }

    /** The rules with the default config. */
    public static ZombicideRules standard() {
        return of(ZombicideConfig.standard());
    }

    /**
     * The rules with the given config.
     *
     * @throws games.referee.core.InvalidValueException if it names a brain or an effect: get those rules from the mod
     */
    public static ZombicideRules of(ZombicideConfig config) {
        return new ZombicideRules(config, Extensions.NONE);
    }

    /** The descriptor, for saves, consoles and the laws. */
    public static RuleSet<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> ruleSet() {
        return RuleSet.builder("zombicide", ZombicideConfig.standard(), ZombicideRules::of, ZombicideNotation.INSTANCE)
                .summary("Survivors against zombies: arm yourselves, level up, and reach 150 XP together")
                .storedDefaults(ZombicideConfig.builder().lookalikeNames(true).build())
                .preset("classic", ZombicideConfig.classic())
                .preset("kata", ZombicideConfig.kata())
                .preset("companion", ZombicideConfig.companion())
                .preset("streets", ZombicideConfig.streets())
                .preset("survivor-kata", ZombicideConfig.survivorKata())
                .preset("outbreak", ZombicideConfig.outbreak())
                .extensible(ZombicideRules::new)
                .narrator(ZombicideNarrator.INSTANCE)
                .view(ZombicideRules::view)
                .board((rules, state) -> Board.draw(rules.config(), rules.view(state), rules.status(state)))
                .query(
                        "history",
                        "Tell what has happened, round by round",
                        (rules, state) -> HistoryText.tell(state.history()))
                .hostActions((rules, state) -> HostActions.examples(rules.rulebook, state.world))
                .seats(rules -> Seating.count(rules.rulebook))
                .cooperative(rules -> true)
                .moves((rules, state, action, seat) ->
                        Option.when(Seating.hasSay(rules.rulebook, state.world, action, seat), action))
                .bot("fighter", ZombicideRules::fighter)
                .snapshot(ZombicideSnapshot.class, ZombicideRules::snapshot, ZombicideRules::restore)
                .digest((rules, state) -> SnapshotWriter.digest(state.world))
                .build();
    }

    /** The config that these rules follow. */
    public ZombicideConfig config() {
        return rulebook.config();
    }

    /** What the players see. */
    public ZombicideView view(ZombicideState state) {
        return Views.of(state.world);
    }

    /** A bot that finishes wounded zombies first, arms itself, heals, and gives ground when it is outnumbered. */
    public Policy<ZombicideState, ZombicideAction> fighter() {
        return Policy.of((state, rng) -> FighterBot.decide(rulebook, state.world));
    }

    /** The state as a plain value. It leaves out the config, and so the time in the history. */
    public ZombicideSnapshot snapshot(ZombicideState state) {
        return SnapshotWriter.write(state.world);
    }

    /**
     * The state that a snapshot describes.
     *
     * @throws games.referee.core.InvalidValueException naming the first place where the snapshot breaks an invariant
     */
    public ZombicideState restore(ZombicideSnapshot snapshot) {
        return new ZombicideState(SnapshotReader.read(rulebook, snapshot, ZombicideNarrator.INSTANCE));
    }

    @Override
    public void validate(ZombicideState state) {
        Require.that(state.world.config().equals(config()), "", "the state was made under another config");
        Require.that(restore(snapshot(state)).equals(state), "", "the state does not follow from its own snapshot");
    }

    @Override
    protected ZombicideState setUp(Step<ZombicideEvent> step) {
        return new ZombicideState(PlayerTurn.setUp(rulebook, step));
    }

    @Override
    public Option<Rejection> check(ZombicideState state, ZombicideAction action) {
        return Option.of(PlayerTurn.check(rulebook, state.world, action));
    }

    @Override
    protected ZombicideState resolve(ZombicideState state, ZombicideAction action, Step<ZombicideEvent> step) {
        return new ZombicideState(PlayerTurn.resolve(rulebook, state.world, action, step));
    }

    @Override
    public Seq<ZombicideAction> legalActions(ZombicideState state) {
        return LegalActions.in(rulebook, state.world);
    }

    @Override
    public Status status(ZombicideState state) {
        return state.world.status();
    }
}
