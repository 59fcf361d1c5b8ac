package games.referee.zombicide;

import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Require;
import games.referee.core.RuleSet;
import games.referee.core.Rules;
import games.referee.core.Status;
import games.referee.core.Step;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideRejection.DuplicateName;
import games.referee.zombicide.ZombicideRejection.GameOver;
import games.referee.zombicide.ZombicideRejection.TooManySurvivors;
import games.referee.zombicide.ZombicideRejection.UnknownSurvivor;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** Survivors against zombies: a co-operative game in rounds, won by the first survivor to reach 150 XP. */
public final class ZombicideRules extends Rules<ZombicideState, ZombicideAction, ZombicideEvent> {
    private final ZombicideConfig config;
    private final Town town;
    private final Seq<Item> loot;

    private ZombicideRules(ZombicideConfig config) {
        this.config = config;
        town = new Town(config.zones());
        loot = config.items().filter(Item::findable).toArray();
    }

    /** The rules with the default config. */
    public static ZombicideRules standard() {
        return of(ZombicideConfig.standard());
    }

    /** The rules with the given config. */
    public static ZombicideRules of(ZombicideConfig config) {
        return new ZombicideRules(config);
    }

    /** The descriptor, for saves, consoles and the laws. */
    public static RuleSet<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> ruleSet() {
        return RuleSet.builder("zombicide", ZombicideConfig.standard(), ZombicideRules::of, ZombicideNotation.INSTANCE)
                .summary("Survivors against zombies: arm yourselves, level up, and reach 150 XP together")
                .preset("classic", ZombicideConfig.classic())
                .preset("kata", ZombicideConfig.kata())
                .preset("companion", ZombicideConfig.companion())
                .preset("streets", ZombicideConfig.streets())
                .narrator(ZombicideNarrator.INSTANCE)
                .view(ZombicideRules::view)
                .board(Board::draw)
                .query("history", "Tell what has happened, round by round", (rules, state) -> Chronicle.tell(state))
                .hostActions(HostExamples::in)
                .bot("fighter", ZombicideRules::fighter)
                .snapshot(ZombicideSnapshot.class, ZombicideRules::snapshot, ZombicideRules::restore)
                .digest((rules, state) -> Snapshots.digest(rules.town, state))
                .build();
    }

    /** The config that these rules follow. */
    public ZombicideConfig config() {
        return config;
    }

    /** What the players see. */
    public ZombicideView view(ZombicideState state) {
        return Views.of(town, state);
    }

    /** A bot that finishes wounded zombies first, arms itself, heals, and gives ground when it is outnumbered. */
    public Policy<ZombicideState, ZombicideAction> fighter() {
        return Policy.of((state, rng) -> Fighter.decide(this, state));
    }

    /** The state as a plain value. It leaves out the config, and so the time in the history. */
    public ZombicideSnapshot snapshot(ZombicideState state) {
        return Snapshots.capture(town, state);
    }

    /**
     * The state that a snapshot describes.
     *
     * @throws games.referee.core.InvalidValueException naming the first place where the snapshot breaks an invariant
     */
    public ZombicideState restore(ZombicideSnapshot snapshot) {
        return Snapshots.restore(this, snapshot);
    }

    @Override
    public void validate(ZombicideState state) {
        Require.that(state.survivors[0].config().equals(config), "", "the state was made under another config");
        Require.that(restore(snapshot(state)).equals(state), "", "the state does not follow from its own snapshot");
    }

    @Override
    protected ZombicideState setUp(Step<ZombicideEvent> step) {
        Table table =
                new Table(this, new ZombicideState(new Survivor[0], new int[0], new Walker[0], Clock.START), step);
        table.accept(new GameStarted());
        config.survivors().forEach(table::join);
        Horde.arrive(table, config.zombiesPerSurvivor() * config.survivors().size());
        table.accept(new RoundStarted(1));
        return table.freeze();
    }

    @Override
    public Option<Rejection> check(ZombicideState state, ZombicideAction action) {
        if (status(state).isOver()) {
            return Option.some(new GameOver());
        } else if (action instanceof ZombicideAction.OfSurvivor own) {
            return Option.of(checkOfSurvivor(state, own));
        } else if (action instanceof Join join) {
            return Option.of(checkJoin(state, join.name()));
        }
        return state.survivors().find(Debts::owesAny).flatMap(debtor -> Option.of(Debts.check(debtor)));
    }

    private @Nullable Rejection checkOfSurvivor(ZombicideState state, ZombicideAction.OfSurvivor action) {
        int seat = state.seatOf(action.survivor());
        if (seat == -1) {
            return new UnknownSurvivor(action.survivor(), state.survivors().map(Survivor::name));
        }
        Survivor survivor = state.survivors[seat];
        Rejection unable = SurvivorRules.checkAble(survivor, action);
        if (unable != null) {
            return unable;
        } else if (action instanceof Attack attack) {
            return Combat.check(town, state, seat, attack);
        } else if (action instanceof Move move) {
            return Exploring.checkMove(town, survivor, state.zones[seat], move.zone());
        } else if (action instanceof Search) {
            return Exploring.checkSearch(this, survivor);
        }
        return SurvivorRules.checkParticulars(survivor, action);
    }

    private @Nullable Rejection checkJoin(ZombicideState state, String name) {
        Rejection bad = Names.check(name);
        if (bad != null) {
            return bad;
        }
        Option<Survivor> namesake = state.survivor(name);
        if (namesake.isDefined()) {
            return new DuplicateName(namesake.get().name());
        }
        return state.survivors.length < config.maxSurvivors() ? null : new TooManySurvivors(config.maxSurvivors());
    }

    @Override
    protected ZombicideState resolve(ZombicideState state, ZombicideAction action, Step<ZombicideEvent> step) {
        Table table = new Table(this, state, step);
        if (action instanceof Attack attack) {
            Combat.resolve(table, state.seatOf(attack.survivor()), state.indexOfZombie(attack.zombie()), attack);
        } else if (action instanceof Move move) {
            Exploring.move(table, state.seatOf(move.survivor()), move.zone());
        } else if (action instanceof Search search) {
            Exploring.search(table, state.seatOf(search.survivor()));
        } else if (action instanceof ZombicideAction.OfSurvivor own) {
            int seat = state.seatOf(own.survivor());
            table.update(seat, SurvivorRules.resolve(state.survivors[seat], action, table));
        } else if (action instanceof Join join) {
            table.join(join.name());
        } else {
            Horde.endRound(table);
        }
        return table.freeze();
    }

    @Override
    public Seq<ZombicideAction> legalActions(ZombicideState state) {
        return status(state).isOver() ? List.empty() : new LegalActions(this, state);
    }

    @Override
    public Status status(ZombicideState state) {
        return state.clock.status();
    }

    Town town() {
        return town;
    }

    /** What a search can find. */
    Seq<Item> loot() {
        return loot;
    }
}
