package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.ItemDiscarded;
import games.referee.zombicide.ZombicideEvent.ItemEquipped;
import games.referee.zombicide.ZombicideEvent.ItemGained;
import games.referee.zombicide.ZombicideEvent.ItemStowed;
import games.referee.zombicide.ZombicideEvent.ItemUsed;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.ZombicideRejection.AlreadyInHand;
import games.referee.zombicide.ZombicideRejection.HandsFull;
import games.referee.zombicide.ZombicideRejection.InventoryFull;
import games.referee.zombicide.ZombicideRejection.MissingItem;
import games.referee.zombicide.ZombicideRejection.NotInHand;
import games.referee.zombicide.ZombicideRejection.NotUsable;
import games.referee.zombicide.ZombicideRejection.NotWounded;
import games.referee.zombicide.ZombicideRejection.UnknownItem;
import io.vavr.control.Option;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gaining, moving, using and throwing away items, and when each is allowed. */
public final class Equipment {
    private Equipment() {}

    public static Option<Item> kind(ZombicideConfig config, String id) {
        return config.items().find(item -> item.id().equals(id));
    }

    /** Whether using it up heals or gives actions. */
    public static boolean restores(Item item) {
        return item.extraActions() > 0 || item.heals() > 0;
    }

    static SurvivorState resolve(SurvivorState survivor, ZombicideAction action, Consumer<ZombicideEvent> events) {
        if (action instanceof Give give) {
            return gain(survivor, kind(survivor.config(), give.item()).get(), events);
        } else if (action instanceof Use use) {
            return use(survivor, use.item(), events);
        } else if (action instanceof Equip equip) {
            return shift(survivor, equip.item(), /* toHand= */ true, events);
        } else if (action instanceof Swap swap) {
            SurvivorState stowed = shift(survivor, swap.held(), /* toHand= */ false, events);
            return shift(stowed, swap.item(), /* toHand= */ true, events);
        } else if (action instanceof Stow stow) {
            return shift(survivor, stow.item(), /* toHand= */ false, events);
        }
        String item = ((Discard) action).item();
        events.accept(new ItemDiscarded(survivor.name(), item, leavesHand(survivor, item)));
        return lose(survivor, item);
    }

    static SurvivorState gain(SurvivorState survivor, Item item, Consumer<ZombicideEvent> events) {
        boolean inHand = hasFreeHand(survivor);
        events.accept(new ItemGained(survivor.name(), item.id(), inHand));
        return survivor.withInventory(survivor.inventory().plus(item, inHand));
    }

    private static SurvivorState use(SurvivorState survivor, String id, Consumer<ZombicideEvent> events) {
        Item item = survivor.inventory().get(id);
        SurvivorState after =
                lose(survivor, id).withActions(survivor.actionsLeft() - item.useCost() + item.extraActions());
        events.accept(new ItemUsed(survivor.name(), id, leavesHand(survivor, id), after.actionsLeft()));
        return Wounds.heal(after, item.heals(), events);
    }

    private static SurvivorState shift(
            SurvivorState survivor, String id, boolean toHand, Consumer<ZombicideEvent> events) {
        Item item = survivor.inventory().get(id);
        events.accept(toHand ? new ItemEquipped(survivor.name(), id) : new ItemStowed(survivor.name(), id));
        return survivor.withInventory(survivor.inventory().minus(item, !toHand).plus(item, toHand));
    }

    /** Of two alike, the one in reserve goes, so that nobody is disarmed by throwing away a spare. */
    private static boolean leavesHand(SurvivorState survivor, String id) {
        return !survivor.inventory().inReserve(id);
    }

    private static SurvivorState lose(SurvivorState survivor, String id) {
        Inventory inventory = survivor.inventory();
        return survivor.withInventory(inventory.minus(inventory.get(id), leavesHand(survivor, id)));
    }

    static @Nullable Rejection check(SurvivorState survivor, ZombicideAction action) {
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

    public static boolean hasRoom(SurvivorState survivor) {
        return survivor.inventory().load() < survivor.capacity();
    }

    public static boolean hasFreeHand(SurvivorState survivor) {
        return survivor.inventory().hands().size() < survivor.handLimit();
    }

    /** Whether using the item up would do the survivor any good. */
    static boolean helps(Item item, SurvivorState survivor) {
        return item.extraActions() > 0
                || (item.heals() > 0 && survivor.wounds() > 0)
                || (item.effect().isDefined() && !Combat.isWeapon(item));
    }

    static @Nullable Rejection checkRoom(SurvivorState survivor) {
        return hasRoom(survivor) ? null : new InventoryFull(survivor.name(), survivor.capacity());
    }

    static @Nullable Rejection checkCarried(SurvivorState survivor, String item) {
        if (survivor.inventory().inHand(item) || survivor.inventory().inReserve(item)) {
            return null;
        }
        Rejection unknown = checkKnown(survivor, item);
        return unknown != null ? unknown : new MissingItem(survivor.name(), item);
    }

    private static @Nullable Rejection checkKnown(SurvivorState survivor, String item) {
        ZombicideConfig config = survivor.config();
        return kind(config, item).isDefined()
                ? null
                : new UnknownItem(item, config.items().map(Item::id));
    }

    private static @Nullable Rejection checkUse(SurvivorState survivor, String id) {
        Rejection missing = checkCarried(survivor, id);
        if (missing != null) {
            return missing;
        }
        Item item = survivor.inventory().get(id);
        if (!helps(item, survivor)) {
            return restores(item) ? new NotWounded(survivor.name()) : new NotUsable(id);
        }
        return SurvivorRules.checkActions(survivor, item.useCost());
    }

    private static @Nullable Rejection checkEquip(SurvivorState survivor, String item) {
        Rejection elsewhere = checkInReserve(survivor, item);
        if (elsewhere != null) {
            return elsewhere;
        }
        return hasFreeHand(survivor)
                ? null
                : new HandsFull(survivor.name(), survivor.inventory().hands().map(Item::id));
    }

    private static @Nullable Rejection checkSwap(SurvivorState survivor, String item, String held) {
        Rejection elsewhere = checkInReserve(survivor, item);
        if (elsewhere == null) {
            elsewhere = checkInHand(survivor, held);
        }
        return elsewhere == null && item.equals(held) ? new AlreadyInHand(survivor.name(), item) : elsewhere;
    }

    private static @Nullable Rejection checkInReserve(SurvivorState survivor, String item) {
        Rejection missing = checkCarried(survivor, item);
        return missing != null || survivor.inventory().inReserve(item)
                ? missing
                : new AlreadyInHand(survivor.name(), item);
    }

    private static @Nullable Rejection checkInHand(SurvivorState survivor, String item) {
        Rejection missing = checkCarried(survivor, item);
        return missing != null || survivor.inventory().inHand(item) ? missing : new NotInHand(survivor.name(), item);
    }
}
