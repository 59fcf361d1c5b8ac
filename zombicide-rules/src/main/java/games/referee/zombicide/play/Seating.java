package games.referee.zombicide.play;

import games.referee.core.HostAction;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideAction.OfSurvivor;
import io.vavr.collection.List;

/** Who plays whom. Each of the config's survivors has a seat, and those who join later are dealt round the seats in turn. */
public final class Seating {
    private Seating() {}

    public static int count(Rulebook rules) {
        return rules.config().survivors().size();
    }

    /** Whether the seat has a say in a listed action. The round ends when every seat with a living survivor says so. */
    public static boolean hasSay(Rulebook rules, World world, ZombicideAction action, int seat) {
        int seats = count(rules);
        if (action instanceof OfSurvivor own) {
            return !(action instanceof HostAction) && world.seatOf(own.survivor()) % seats == seat;
        }
        return action instanceof EndRound
                && List.rangeBy(seat, world.survivors().size(), seats)
                        .exists(index -> world.survivors().get(index).isAlive());
    }
}
