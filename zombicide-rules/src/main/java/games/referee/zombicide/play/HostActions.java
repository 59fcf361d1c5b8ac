package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideRejection.DuplicateName;
import games.referee.zombicide.ZombicideRejection.TooManySurvivors;
import games.referee.zombicide.config.Names;
import games.referee.zombicide.config.Town;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The game master's moves. Those that touch just one survivor are carried out by {@link SurvivorRules}. */
public final class HostActions {
    private HostActions() {}

    static @Nullable Rejection checkJoin(ZombicideConfig config, World world, String name) {
        Rejection bad = Names.check(name);
        if (bad != null) {
            return bad;
        }
        int namesake = world.seatOfNamesake(name, config.lookalikeNames());
        if (namesake != -1) {
            return new DuplicateName(world.survivors().get(namesake).name());
        }
        return world.survivors().size() < config.maxSurvivors() ? null : new TooManySurvivors(config.maxSurvivors());
    }

    static void join(Draft draft, String name) {
        SurvivorState survivor = SurvivorState.start(name, draft.rules.config());
        draft.survivors = draft.survivors.append(survivor);
        draft.zones = draft.zones.append(Town.ENTRANCE);
        draft.accept(new SurvivorJoined(survivor.name(), draft.rules.town().id(Town.ENTRANCE)));
    }

    /** A sample of each, for a console to complete from. */
    public static Seq<ZombicideAction> examples(Rulebook rules, World world) {
        Seq<ZombicideAction> joins = List.of("Ana", "Bo", "Cy", "Di")
                .filter(name -> world.seatOf(name) == -1)
                .take(1)
                .map(Join::new);
        return world.survivors()
                .filter(SurvivorState::isAlive)
                .flatMap(survivor -> on(survivor.name(), rules.config()))
                .appendAll(joins)
                .filter(action -> PlayerTurn.check(rules, world, action) == null);
    }

    private static Seq<ZombicideAction> on(String name, ZombicideConfig config) {
        return List.<ZombicideAction>of(new Wound(name, 1), new Heal(name, 1), new Award(name, 1), new Spend(name))
                .appendAll(config.items().map(item -> new Give(name, item.id())));
    }
}
