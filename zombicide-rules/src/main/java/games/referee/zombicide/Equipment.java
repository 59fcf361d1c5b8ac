package games.referee.zombicide;

import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideEvent.ItemDiscarded;
import games.referee.zombicide.ZombicideEvent.ItemEquipped;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import java.util.function.Consumer;

/** Gaining, moving, using and throwing away items, once {@link EquipmentChecks} has allowed it. */
final class Equipment {
    private Equipment() {}

    static Survivor resolve(Survivor survivor, ZombicideAction action, Consumer<ZombicideEvent> events) {
        if (action instanceof Give give) {
            return gain(survivor, survivor.config().item(give.item()).get(), events);
        } else if (action instanceof Use use) {
            return use(survivor, use.item(), events);
        } else if (action instanceof Equip equip) {
            return shift(survivor, equip.item(), /* toHand= */ true, events);
        } else if (action instanceof Swap swap) {
            Survivor stowed = shift(survivor, swap.held(), /* toHand= */ false, events);
            return shift(stowed, swap.item(), /* toHand= */ true, events);
        } else if (action instanceof Stow stow) {
            return shift(survivor, stow.item(), /* toHand= */ false, events);
        }
        String item = ((Discard) action).item();
        events.accept(new ItemDiscarded(survivor.name(), item, leavesHand(survivor, item)));
        return lose(survivor, item);
    }

    static Survivor gain(Survivor survivor, Item item, Consumer<ZombicideEvent> events) {
        boolean inHand = EquipmentChecks.hasFreeHand(survivor);
        events.accept(new ItemGained(survivor.name(), item.id(), inHand));
        return survivor.withInventory(survivor.inventory().plus(item, inHand));
    }

    private static Survivor use(Survivor survivor, String id, Consumer<ZombicideEvent> events) {
        Item item = survivor.inventory().get(id);
        Survivor after = lose(survivor, id).withActions(survivor.actionsLeft() - item.useCost() + item.extraActions());
        events.accept(new ItemUsed(survivor.name(), id, leavesHand(survivor, id), after.actionsLeft()));
        return Wounds.heal(after, item.heals(), events);
    }

    private static Survivor shift(Survivor survivor, String id, boolean toHand, Consumer<ZombicideEvent> events) {
        Item item = survivor.inventory().get(id);
        events.accept(toHand ? new ItemEquipped(survivor.name(), id) : new ItemStowed(survivor.name(), id));
        return survivor.withInventory(survivor.inventory().minus(item, !toHand).plus(item, toHand));
    }

    /** Of two alike, the one in reserve goes, so that nobody is disarmed by throwing away a spare. */
    private static boolean leavesHand(Survivor survivor, String id) {
        return !survivor.inventory().inReserve(id);
    }

    private static Survivor lose(Survivor survivor, String id) {
        Inventory inventory = survivor.inventory();
        return survivor.withInventory(inventory.minus(inventory.get(id), leavesHand(survivor, id)));
    }
}
