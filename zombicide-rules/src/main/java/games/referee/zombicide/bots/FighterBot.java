package games.referee.zombicide.bots;

import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.play.Equipment;
import games.referee.zombicide.play.Exploring;
import games.referee.zombicide.play.Obligations;
import games.referee.zombicide.play.Rulebook;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.play.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/**
 * The {@code fighter} bot's plan for one survivor. It reads the state, which hides nothing, and judges items and skills
 * by their effects, so it plays a host's own as well.
 */
public final class FighterBot {
    private final Rulebook rules;
    private final SurvivorState me;
    private final int zone;
    private final Packing packing;
    private final Targeting targeting;

    private FighterBot(Rulebook rules, World world, int seat) {
        this.rules = rules;
        me = world.survivors().get(seat);
        zone = world.zones().get(seat);
        packing = new Packing(me, rules.town().size() > 1);
        targeting = new Targeting(rules.town(), me, zone, world.zombies());
    }

    public static ZombicideAction decide(Rulebook rules, World world) {
        // XP is not shared, so the leader gets the first go at the kills.
        return List.range(0, world.survivors().size())
                .filter(seat -> world.survivors().get(seat).isAlive())
                .sortBy(seat -> -world.survivors().get(seat).progress().xp())
                .iterator()
                .flatMap(seat -> new FighterBot(rules, world, seat).next())
                .headOption()
                .getOrElse(new EndRound());
    }

    private Option<ZombicideAction> next() {
        if (Obligations.owesAny(me)) {
            return Option.some(packing.settle());
        }
        return packing.arm().orElse(() -> targeting.actionsToClear(zone) > 0 ? underAttack() : atLeisure());
    }

    /** Fights where it can clear the zone. Otherwise it keeps back what it needs to get somewhere safer. */
    private Option<ZombicideAction> underAttack() {
        int shortfall = targeting.actionsToClear(zone) - me.actionsLeft();
        if (shortfall <= 0) {
            return targeting.bestAttack();
        }
        int moveCost = me.freeMovesLeft() > 0 ? 0 : 1;
        Option<Integer> refuge = rules.town()
                .neighbours(zone)
                .minBy(targeting::danger)
                .filter(to -> targeting.danger(to) + moveCost < targeting.danger(zone))
                .filter(to -> Exploring.canPayForMove(me));
        if (refuge.isEmpty()) {
            return packing.eat().orElse(targeting::bestAttack);
        }
        boolean hasTimeToSpare = me.actionsLeft() > moveCost + targeting.actionsToClear(refuge.get());
        return hasTimeToSpare
                ? packing.heal().orElse(targeting::bestAttack)
                : Option.some(new Move(me.name(), rules.town().id(refuge.get())));
    }

    private Option<ZombicideAction> atLeisure() {
        return dodge().orElse(packing::heal)
                .orElse(this::search)
                .orElse(targeting::bestAttack)
                .orElse(this::hunt);
    }

    /** Where runners could reach it, it shoots them, goes in after them, or steps away. */
    private Option<ZombicideAction> dodge() {
        if (targeting.pounces(zone) == 0) {
            return Option.none();
        }
        return targeting
                .bestAttack()
                .orElse(this::hunt)
                .orElse(() -> rules.town()
                        .neighbours(zone)
                        .minBy(targeting::danger)
                        .filter(to -> targeting.danger(to) < targeting.danger(zone) && Exploring.canPayForMove(me))
                        .map(to -> new Move(me.name(), rules.town().id(to))));
    }

    private Option<ZombicideAction> search() {
        if (Exploring.canSearch(rules, me)) {
            return Option.some(new Search(me.name()));
        }
        return Equipment.hasRoom(me) ? Option.none() : packing.dropJunk();
    }

    /** Walks into a neighbouring zone if it can kill all that is there. */
    private Option<ZombicideAction> hunt() {
        int actionsThere = me.actionsLeft() - (me.freeMovesLeft() > 0 ? 0 : 1);
        return rules.town()
                .neighbours(zone)
                .filter(to -> targeting.actionsToClear(to) > 0 && targeting.actionsToClear(to) <= actionsThere)
                .maxBy(targeting::actionsToClear)
                .map(to -> new Move(me.name(), rules.town().id(to)));
    }
}
