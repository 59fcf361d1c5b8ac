package games.referee.zombicide;

import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.EndRound;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Move;
import games.referee.zombicide.ZombicideAction.Search;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One walk through the legal actions of an ongoing game, in their order: each survivor's in turn, and then the end of the
 * round. It counts them all, but makes only those that are asked for.
 */
final class Menu {
    /** Rises by one for each action. The one that is wanted comes at 0. */
    private int position;

    private @Nullable ZombicideAction wanted;

    /** Where every action goes, if all are wanted. */
    private final @Nullable Consumer<ZombicideAction> all;

    private Menu(int position, @Nullable Consumer<ZombicideAction> all) {
        this.position = position;
        this.all = all;
    }

    static int size(ZombicideRules rules, ZombicideState state) {
        return new Menu(1, null).walk(rules, state).position - 1;
    }

    /** Null if the index is past the end. */
    static @Nullable ZombicideAction get(ZombicideRules rules, ZombicideState state, int index) {
        return new Menu(-index, null).walk(rules, state).wanted;
    }

    static List<ZombicideAction> all(ZombicideRules rules, ZombicideState state) {
        ArrayList<ZombicideAction> all = new ArrayList<>();
        new Menu(0, all::add).walk(rules, state);
        return List.ofAll(all);
    }

    /** Counts one more action, and says whether to make it. */
    private boolean wantsNext() {
        return position++ == 0 || all != null;
    }

    private void add(ZombicideAction action) {
        if (all == null) {
            wanted = action;
        } else {
            all.accept(action);
        }
    }

    private Menu walk(ZombicideRules rules, ZombicideState state) {
        boolean isSettled = true;
        for (int seat = 0; seat < state.survivors.length && wanted == null; seat++) {
            Survivor survivor = state.survivors[seat];
            if (Debts.owesAny(survivor)) {
                isSettled = false;
                debts(survivor);
            } else if (survivor.isAlive()) {
                attacks(rules.town(), survivor, state.zones[seat], state.zombies);
                exploring(rules, survivor, state.zones[seat]);
                equipment(survivor);
                discards(survivor);
            }
        }
        if (isSettled && wantsNext()) {
            add(new EndRound());
        }
        return this;
    }

    private void debts(Survivor survivor) {
        if (Debts.discards(survivor) > 0) {
            discards(survivor);
        }
        for (String skill : survivor.skillTree().options()) {
            if (wantsNext()) {
                add(new Choose(survivor.name(), skill));
            }
        }
    }

    private void attacks(Town town, Survivor survivor, int zone, Walker[] zombies) {
        if (survivor.actionsLeft() == 0) {
            return;
        }
        Array<Item> hands = survivor.inventory().hands();
        for (Walker zombie : zombies) {
            int distance = town.distance(zone, zombie.zone());
            if (Combat.reaches(null, distance) && wantsNext()) {
                add(new Attack(survivor.name(), zombie.id()));
            }
            for (int i = 0; i < hands.size(); i++) {
                Item item = hands.get(i);
                if (item.isWeapon() && Combat.reaches(item, distance) && isFirstOfKind(hands, i) && wantsNext()) {
                    add(new Attack(survivor.name(), zombie.id(), item.someId()));
                }
            }
        }
    }

    private void exploring(ZombicideRules rules, Survivor survivor, int zone) {
        for (int neighbour : rules.town().neighbours(zone)) {
            if (Exploring.canPayForMove(survivor) && wantsNext()) {
                add(new Move(survivor.name(), rules.town().id(neighbour)));
            }
        }
        if (Exploring.canSearch(rules, survivor) && wantsNext()) {
            add(new Search(survivor.name()));
        }
    }

    private void equipment(Survivor survivor) {
        Inventory inventory = survivor.inventory();
        for (int i = 0; i < inventory.load(); i++) {
            Item item = inventory.at(i);
            boolean canUse = EquipmentChecks.helps(item, survivor) && item.useCost() <= survivor.actionsLeft();
            if (canUse && inventory.isFirstOfKind(i) && wantsNext()) {
                add(new Use(survivor.name(), item.id()));
            }
        }
        for (int i = 0; i < inventory.reserve().size(); i++) {
            if (isFirstOfKind(inventory.reserve(), i)) {
                waysToEquip(survivor, inventory.reserve().get(i).id());
            }
        }
        for (int i = 0; i < inventory.hands().size(); i++) {
            if (isFirstOfKind(inventory.hands(), i) && wantsNext()) {
                add(new Stow(survivor.name(), inventory.hands().get(i).id()));
            }
        }
    }

    private void waysToEquip(Survivor survivor, String item) {
        if (EquipmentChecks.hasFreeHand(survivor) && wantsNext()) {
            add(new Equip(survivor.name(), item));
        }
        Array<Item> hands = survivor.inventory().hands();
        for (int i = 0; i < hands.size(); i++) {
            if (!hands.get(i).id().equals(item) && isFirstOfKind(hands, i) && wantsNext()) {
                add(new Swap(survivor.name(), item, hands.get(i).id()));
            }
        }
    }

    private void discards(Survivor survivor) {
        Inventory inventory = survivor.inventory();
        for (int i = 0; i < inventory.load(); i++) {
            if (inventory.isFirstOfKind(i) && wantsNext()) {
                add(new Discard(survivor.name(), inventory.at(i).id()));
            }
        }
    }

    private static boolean isFirstOfKind(Array<Item> items, int index) {
        return Inventory.indexOf(items, items.get(index).id()) == index;
    }
}
