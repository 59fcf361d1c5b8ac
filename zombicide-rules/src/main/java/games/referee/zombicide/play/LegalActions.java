package games.referee.zombicide.play;

import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;

/** Lists what may be done: each survivor's actions in turn, and then the end of the round. */
public final class LegalActions {
    /** Four survivors have dozens. */
    private final ArrayList<ZombicideAction> actions = new ArrayList<>(64);

    private LegalActions() {}

    public static Seq<ZombicideAction> in(Rulebook rules, World world) {
        LegalActions legal = new LegalActions();
        if (!world.status().isOver()) {
            boolean isSettled = true;
            for (int seat = 0; seat < world.survivors().size(); seat++) {
                SurvivorState survivor = world.survivors().get(seat);
                if (Obligations.owesAny(survivor)) {
                    isSettled = false;
                    legal.addOwed(survivor);
                } else if (survivor.isAlive()) {
                    legal.add(rules, survivor, world.zones().get(seat), world.zombies());
                }
            }
            if (isSettled) {
                legal.actions.add(new EndRound());
            }
        }
        return Array.ofAll(legal.actions);
    }

    private void addOwed(SurvivorState survivor) {
        if (Obligations.discards(survivor) > 0) {
            addDiscards(survivor.name(), kinds(survivor.inventory().all()));
        }
        survivor.progress().options().forEach(skill -> actions.add(new Choose(survivor.name(), skill)));
    }

    private void add(Rulebook rules, SurvivorState survivor, int zone, Array<ZombieState> zombies) {
        String name = survivor.name();
        List<Item> hands = kinds(survivor.inventory().hands());
        for (int i = 0; i < zombies.size() && survivor.actionsLeft() > 0; i++) {
            ZombieState zombie = zombies.get(i);
            addAttacks(name, hands, zombie, rules.town().distance(zone, zombie.zone()));
        }
        Seq<Integer> neighbours = rules.town().neighbours(zone);
        for (int i = 0; i < neighbours.size() && Exploring.canPayForMove(survivor); i++) {
            actions.add(new Move(name, rules.town().id(neighbours.get(i))));
        }
        if (Exploring.canSearch(rules, survivor)) {
            actions.add(new Search(name));
        }
        addEquipment(survivor, hands);
    }

    private void addAttacks(String name, List<Item> hands, ZombieState zombie, int distance) {
        if (Combat.reaches(null, distance)) {
            actions.add(new Attack(name, zombie.id()));
        }
        for (Item item : hands) {
            if (Combat.reaches(item, distance) && Combat.isWeapon(item)) {
                actions.add(new Attack(name, zombie.id(), item.id()));
            }
        }
    }

    private void addEquipment(SurvivorState survivor, List<Item> hands) {
        String name = survivor.name();
        List<Item> reserve = kinds(survivor.inventory().reserve());
        List<Item> carried =
                withKinds(new ArrayList<>(hands), survivor.inventory().reserve());
        for (Item item : carried) {
            if (Equipment.helps(item, survivor) && item.useCost() <= survivor.actionsLeft()) {
                actions.add(new Use(name, item.id()));
            }
        }
        for (Item item : reserve) {
            if (Equipment.hasFreeHand(survivor)) {
                actions.add(new Equip(name, item.id()));
            }
            for (Item held : hands) {
                if (!held.equals(item)) {
                    actions.add(new Swap(name, item.id(), held.id()));
                }
            }
        }
        for (Item held : hands) {
            actions.add(new Stow(name, held.id()));
        }
        addDiscards(name, carried);
    }

    private void addDiscards(String name, List<Item> carried) {
        for (Item item : carried) {
            actions.add(new Discard(name, item.id()));
        }
    }

    /** The first of each kind. Vavr's {@code distinct} would build a hash set for these few. */
    private static List<Item> kinds(Array<Item> items) {
        return withKinds(new ArrayList<>(items.size()), items);
    }

    private static List<Item> withKinds(List<Item> kinds, Array<Item> items) {
        for (int i = 0; i < items.size(); i++) {
            if (!kinds.contains(items.get(i))) {
                kinds.add(items.get(i));
            }
        }
        return kinds;
    }
}
