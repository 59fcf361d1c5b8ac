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
    private final ArrayList<ZombicideAction> actions = new ArrayList<>();

    private LegalActions() {}

    public static Seq<ZombicideAction> in(Rulebook rules, World world) {
        LegalActions legal = new LegalActions();
        if (!world.status().isOver()) {
            for (int seat = 0; seat < world.survivors().size(); seat++) {
                legal.add(rules, world.survivors().get(seat), world.zones().get(seat), world.zombies());
            }
            if (!world.survivors().exists(Obligations::owesAny)) {
                legal.actions.add(new EndRound());
            }
        }
        return Array.ofAll(legal.actions);
    }

    private void add(Rulebook rules, SurvivorState survivor, int zone, Seq<ZombieState> zombies) {
        if (Obligations.owesAny(survivor)) {
            if (Obligations.discards(survivor) > 0) {
                addDiscards(survivor, kinds(survivor.inventory().all()));
            }
            survivor.progress().options().forEach(skill -> actions.add(new Choose(survivor.name(), skill)));
        } else if (survivor.isAlive()) {
            List<Item> hands = kinds(survivor.inventory().hands());
            if (survivor.actionsLeft() > 0) {
                zombies.forEach(zombie ->
                        addAttacks(survivor, hands, zombie, rules.town().distance(zone, zombie.zone())));
            }
            if (Exploring.canPayForMove(survivor)) {
                rules.town()
                        .neighbours(zone)
                        .forEach(to -> actions.add(
                                new Move(survivor.name(), rules.town().id(to))));
            }
            if (Exploring.canSearch(rules, survivor)) {
                actions.add(new Search(survivor.name()));
            }
            addEquipment(survivor, hands);
        }
    }

    private void addAttacks(SurvivorState survivor, List<Item> hands, ZombieState zombie, int distance) {
        if (Combat.reaches(null, distance)) {
            actions.add(new Attack(survivor.name(), zombie.id()));
        }
        for (Item item : hands) {
            if (Combat.isWeapon(item) && Combat.reaches(item, distance)) {
                actions.add(new Attack(survivor.name(), zombie.id(), item.id()));
            }
        }
    }

    private void addEquipment(SurvivorState survivor, List<Item> hands) {
        List<Item> carried = kinds(survivor.inventory().all());
        for (Item item : carried) {
            if (Equipment.helps(item, survivor) && item.useCost() <= survivor.actionsLeft()) {
                actions.add(new Use(survivor.name(), item.id()));
            }
        }
        for (Item item : kinds(survivor.inventory().reserve())) {
            if (Equipment.hasFreeHand(survivor)) {
                actions.add(new Equip(survivor.name(), item.id()));
            }
            for (Item held : hands) {
                if (!held.equals(item)) {
                    actions.add(new Swap(survivor.name(), item.id(), held.id()));
                }
            }
        }
        hands.forEach(held -> actions.add(new Stow(survivor.name(), held.id())));
        addDiscards(survivor, carried);
    }

    private void addDiscards(SurvivorState survivor, List<Item> carried) {
        carried.forEach(item -> actions.add(new Discard(survivor.name(), item.id())));
    }

    /** The first of each kind. Vavr's {@code distinct} would build a hash set for these few. */
    private static List<Item> kinds(Seq<Item> items) {
        List<Item> kinds = new ArrayList<>(items.size());
        for (Item item : items) {
            if (!kinds.contains(item)) {
                kinds.add(item);
            }
        }
        return kinds;
    }
}
