package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideRejection.AlreadyInHand;
import games.referee.zombicide.ZombicideRejection.HandsFull;
import games.referee.zombicide.ZombicideRejection.InventoryFull;
import games.referee.zombicide.ZombicideRejection.MissingItem;
import games.referee.zombicide.ZombicideRejection.NotInHand;
import games.referee.zombicide.ZombicideRejection.NotUsable;
import games.referee.zombicide.ZombicideRejection.NotWounded;
import games.referee.zombicide.ZombicideRejection.UnknownItem;
import org.jspecify.annotations.Nullable;

/** When an item can be gained, moved, used or thrown away. {@link Equipment} carries it out. */
final class EquipmentChecks {
    private EquipmentChecks() {}

    static @Nullable Rejection check(Survivor survivor, ZombicideAction action) {
        if (action instanceof Give give) {
            Rejection unknown = checkKnown(survivor, give.item());
            return unknown != null ? unknown : checkRoom(survivor);
        } else if (action instanceof Use use) {
            return checkUse(survivor, use.item());
        } else if (action instanceof Equip equip) {
            return checkEquip(survivor, equip.item());
        } else if (action instanceof Swap swap) {
            return checkSwap(survivor, swap.item(), swap.held());
        } else if (action instanceof Stow stow) {
            return checkInHand(survivor, stow.item());
        }
        return checkCarried(survivor, ((Discard) action).item());
    }

    static boolean hasRoom(Survivor survivor) {
        return survivor.inventory().load() < survivor.capacity();
    }

    static boolean hasFreeHand(Survivor survivor) {
        return survivor.inventory().hands().size() < survivor.handLimit();
    }

    /** Whether using the item up would do the survivor any good. */
    static boolean helps(Item item, Survivor survivor) {
        return item.extraActions() > 0 || (item.heals() > 0 && survivor.wounds() > 0);
    }

    static @Nullable Rejection checkRoom(Survivor survivor) {
        return hasRoom(survivor) ? null : new InventoryFull(survivor.name(), survivor.capacity());
    }

    static @Nullable Rejection checkCarried(Survivor survivor, String item) {
        if (survivor.inventory().inHand(item) || survivor.inventory().inReserve(item)) {
            return null;
        }
        Rejection unknown = checkKnown(survivor, item);
        return unknown != null ? unknown : new MissingItem(survivor.name(), item);
    }

    private static @Nullable Rejection checkKnown(Survivor survivor, String item) {
        ZombicideConfig config = survivor.config();
        return config.item(item).isDefined()
                ? null
                : new UnknownItem(item, config.items().map(Item::id));
    }

    private static @Nullable Rejection checkUse(Survivor survivor, String id) {
        Rejection missing = checkCarried(survivor, id);
        if (missing != null) {
            return missing;
        }
        Item item = survivor.inventory().get(id);
        if (!helps(item, survivor)) {
            return item.isUsable() ? new NotWounded(survivor.name()) : new NotUsable(id);
        }
        return SurvivorRules.checkActions(survivor, item.useCost());
    }

    private static @Nullable Rejection checkEquip(Survivor survivor, String item) {
        Rejection elsewhere = checkInReserve(survivor, item);
        if (elsewhere != null) {
            return elsewhere;
        }
        return hasFreeHand(survivor) ? null : new HandsFull(survivor.name(), survivor.hands());
    }

    private static @Nullable Rejection checkSwap(Survivor survivor, String item, String held) {
        Rejection elsewhere = checkInReserve(survivor, item);
        if (elsewhere == null) {
            elsewhere = checkInHand(survivor, held);
        }
        return elsewhere == null && item.equals(held) ? new AlreadyInHand(survivor.name(), item) : elsewhere;
    }

    private static @Nullable Rejection checkInReserve(Survivor survivor, String item) {
        Rejection missing = checkCarried(survivor, item);
        return missing != null || survivor.inventory().inReserve(item)
                ? missing
                : new AlreadyInHand(survivor.name(), item);
    }

    private static @Nullable Rejection checkInHand(Survivor survivor, String item) {
        Rejection missing = checkCarried(survivor, item);
        return missing != null || survivor.inventory().inHand(item) ? missing : new NotInHand(survivor.name(), item);
    }
}
