package games.referee.zombicide.play;

import games.referee.core.HostAction;
import games.referee.core.Rejection;
import games.referee.core.Step;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.OfSurvivor;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideRejection.GameOver;
import org.jspecify.annotations.Nullable;

/** The way in to the mechanics: it sets a game up, and hands each action to its chapter of the rules. */
public final class PlayerTurn {
    private PlayerTurn() {}

    public static World setUp(Rulebook rules, Step<ZombicideEvent> step) {
        Draft draft = new Draft(rules, World.EMPTY, step);
        draft.accept(new GameStarted());
        rules.config().survivors().forEach(name -> HostActions.join(draft, name));
        EnemyTurn.arrive(draft, rules.config().zombiesPerSurvivor() * draft.survivors.size());
        draft.accept(new RoundStarted(1));
        return draft.freeze();
    }

    public static @Nullable Rejection check(Rulebook rules, World world, ZombicideAction action) {
        if (world.status().isOver()) {
            return new GameOver();
        } else if (action instanceof OfSurvivor own) {
            int seat = world.seatOf(own.survivor());
            return seat == -1 ? world.noSurvivor(own.survivor()) : check(rules, world, seat, own);
        } else if (action instanceof HostAction) {
            return HostActions.check(rules, world, action);
        }
        return world.survivors()
                .find(Obligations::owesAny)
                .map(Obligations::check)
                .getOrNull();
    }

    private static @Nullable Rejection check(Rulebook rules, World world, int seat, OfSurvivor action) {
        SurvivorState survivor = world.survivors().get(seat);
        Rejection unable = SurvivorRules.checkAble(survivor, action);
        if (unable != null) {
            return unable;
        } else if (action instanceof Attack attack) {
            return Combat.check(rules.town(), world, seat, attack);
        } else if (action instanceof Move move) {
            return Exploring.checkMove(rules.town(), survivor, world.zones().get(seat), move.zone());
        }
        return action instanceof Search
                ? Exploring.checkSearch(rules, survivor)
                : SurvivorRules.check(survivor, action);
    }

    public static World resolve(Rulebook rules, World world, ZombicideAction action, Step<ZombicideEvent> step) {
        Draft draft = new Draft(rules, world, step);
        if (action instanceof EndRound) {
            return EnemyTurn.endRound(draft).freeze();
        }
        act(draft, world, action);
        return draft.freeze();
    }

    /** Carries out any action but the end of the round, on a draft that holds this world. */
    static void act(Draft draft, World world, ZombicideAction action) {
        int seat = action instanceof OfSurvivor own ? world.seatOf(own.survivor()) : -1;
        if (action instanceof Attack attack) {
            Combat.resolve(draft, seat, world.indexOfZombie(attack.zombie()), attack);
        } else if (action instanceof Move move) {
            Exploring.move(draft, seat, move.zone());
        } else if (action instanceof Search) {
            Exploring.search(draft, seat);
        } else if (action instanceof OfSurvivor) {
            SurvivorState before = draft.survivors.get(seat);
            draft.update(seat, SurvivorRules.resolve(before, action, draft));
            if (action instanceof Use use) {
                Effects.afterUse(draft, seat, before.inventory().get(use.item()));
            }
        } else {
            HostActions.resolve(draft, world, action);
        }
    }
}
