package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideEvent.SurvivorMoved;
import games.referee.zombicide.ZombicideEvent.SurvivorSearched;
import games.referee.zombicide.ZombicideRejection.AlreadySearched;
import games.referee.zombicide.ZombicideRejection.NoActionsLeft;
import games.referee.zombicide.ZombicideRejection.NotANeighbour;
import games.referee.zombicide.ZombicideRejection.NothingToFind;
import games.referee.zombicide.ZombicideRejection.UnknownZone;
import org.jspecify.annotations.Nullable;

/** Moving and searching. A free move pays for a move, or on a board of one zone for a search. */
final class Exploring {
    private Exploring() {}

    static boolean canPayForMove(Survivor survivor) {
        return survivor.freeMovesLeft() > 0 || survivor.actionsLeft() > 0;
    }

    static @Nullable Rejection checkMove(Town town, Survivor survivor, int from, String zone) {
        int to = town.indexOf(zone);
        if (to == -1) {
            return new UnknownZone(zone, town.ids());
        }
        if (town.distance(from, to) != 1) {
            return new NotANeighbour(town.id(from), zone, town.neighbourIds(from));
        }
        return canPayForMove(survivor) ? null : new NoActionsLeft(survivor.name());
    }

    static void move(Table table, int seat, String zone) {
        Town town = table.rules.town();
        Survivor survivor = table.survivors[seat];
        Survivor paid = pay(survivor, survivor.freeMovesLeft() > 0, 0);
        table.accept(new SurvivorMoved(paid.name(), town.id(table.zones[seat]), zone, paid.actionsLeft()));
        table.place(seat, town.indexOf(zone));
        table.update(seat, paid);
    }

    static boolean canSearch(ZombicideRules rules, Survivor survivor) {
        return !rules.loot().isEmpty()
                && survivor.searchesLeft() > 0
                && EquipmentChecks.hasRoom(survivor)
                && (survivor.actionsLeft() > 0 || isSearchFree(rules.town(), survivor));
    }

    static @Nullable Rejection checkSearch(ZombicideRules rules, Survivor survivor) {
        if (rules.loot().isEmpty()) {
            return new NothingToFind();
        }
        if (survivor.searchesLeft() == 0) {
            return new AlreadySearched(survivor.name());
        }
        Rejection tired = SurvivorRules.checkActions(survivor, isSearchFree(rules.town(), survivor) ? 0 : 1);
        return tired != null ? tired : EquipmentChecks.checkRoom(survivor);
    }

    static void search(Table table, int seat) {
        Survivor survivor = table.survivors[seat];
        Survivor paid = pay(survivor, isSearchFree(table.rules.town(), survivor), 1);
        table.accept(new SurvivorSearched(paid.name(), paid.actionsLeft()));
        table.update(seat, Equipment.gain(paid, table.step.pick(table.rules.loot()), table));
    }

    private static boolean isSearchFree(Town town, Survivor survivor) {
        return town.size() == 1 && survivor.freeMovesLeft() > 0;
    }

    private static Survivor pay(Survivor survivor, boolean isFree, int searches) {
        return survivor.withTurn(
                survivor.actionsLeft() - (isFree ? 0 : 1),
                survivor.freeMovesUsed() + (isFree ? 1 : 0),
                survivor.searchesUsed() + searches);
    }
}
