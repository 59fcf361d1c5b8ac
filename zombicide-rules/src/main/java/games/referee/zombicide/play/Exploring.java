package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideEvent.SurvivorMoved;
import games.referee.zombicide.ZombicideEvent.SurvivorSearched;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.config.Town;
import org.jspecify.annotations.Nullable;

/** Moving and searching. A free move pays for a move, or on a board of one zone for a search. */
public final class Exploring {
    private Exploring() {}

    public static boolean canPayForMove(SurvivorState survivor) {
        return survivor.freeMovesLeft() > 0 || survivor.actionsLeft() > 0;
    }

    static @Nullable Rejection checkMove(Town town, SurvivorState survivor, int from, String zone) {
        int to = town.indexOf(zone);
        if (to == -1) {
            return new UnknownZone(zone, town.ids());
        }
        if (town.distance(from, to) != 1) {
            return new NotANeighbour(town.id(from), zone, town.neighbours(from).map(town::id));
        }
        return canPayForMove(survivor) ? null : new NoActionsLeft(survivor.name());
    }

    static void move(Draft draft, int seat, String zone) {
        Town town = draft.rules.town();
        SurvivorState survivor = draft.survivors.get(seat);
        SurvivorState paid = pay(survivor, survivor.freeMovesLeft() > 0, 0);
        draft.accept(new SurvivorMoved(paid.name(), town.id(draft.zones.get(seat)), zone, paid.actionsLeft()));
        draft.zones = draft.zones.update(seat, town.indexOf(zone));
        draft.update(seat, paid);
    }

    public static boolean canSearch(Rulebook rules, SurvivorState survivor) {
        return checkSearch(rules, survivor) == null;
    }

    static @Nullable Rejection checkSearch(Rulebook rules, SurvivorState survivor) {
        if (rules.loot().isEmpty()) {
            return new NothingToFind();
        }
        if (survivor.searchesLeft() == 0) {
            return new AlreadySearched(survivor.name());
        }
        Rejection tired = SurvivorRules.checkActions(survivor, isSearchFree(rules.town(), survivor) ? 0 : 1);
        return tired != null ? tired : Equipment.checkRoom(survivor);
    }

    static void search(Draft draft, int seat) {
        SurvivorState survivor = draft.survivors.get(seat);
        SurvivorState paid = pay(survivor, isSearchFree(draft.rules.town(), survivor), 1);
        draft.accept(new SurvivorSearched(paid.name(), paid.actionsLeft()));
        draft.update(seat, Equipment.gain(paid, draft.step.pick(draft.rules.loot()), draft));
    }

    private static boolean isSearchFree(Town town, SurvivorState survivor) {
        return town.size() == 1 && survivor.freeMovesLeft() > 0;
    }

    private static SurvivorState pay(SurvivorState survivor, boolean isFree, int searches) {
        return survivor.withTurn(
                survivor.actionsLeft() - (isFree ? 0 : 1),
                survivor.freeMovesUsed() + (isFree ? 1 : 0),
                survivor.searchesUsed() + searches);
    }
}
