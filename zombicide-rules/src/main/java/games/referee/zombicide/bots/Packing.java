package games.referee.zombicide.bots;

import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.play.Combat;
import games.referee.zombicide.play.Equipment;
import games.referee.zombicide.play.Inventory;
import games.referee.zombicide.play.Obligations;
import games.referee.zombicide.play.SurvivorState;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** How the {@link FighterBot} chooses skills, and what it holds, uses and drops. */
record Packing(SurvivorState me, boolean hasStreets) {
    ZombicideAction settle() {
        if (Obligations.owesChoice(me)) {
            Seq<Skill> options = me.progress().potential(me.progress().queue().head());
            return new Choose(me.name(), options.maxBy(this::skillWorth).get().id());
        }
        Item cheapest = me.inventory().all().minBy(Packing::worth).get();
        return dropJunk().getOrElse(new Discard(me.name(), cheapest.id()));
    }

    /** Takes in hand the best weapon of a kind that is not there yet, if it beats what it would replace. */
    Option<ZombicideAction> arm() {
        Inventory inventory = me.inventory();
        return inventory
                .reserve()
                .filter(item -> Combat.isWeapon(item) && !inventory.inHand(item.id()))
                .maxBy(Packing::power)
                .flatMap(best -> Equipment.hasFreeHand(me)
                        ? Option.some(new Equip(me.name(), best.id()))
                        : inventory
                                .hands()
                                .minBy(this::powerAdded)
                                .filter(held -> powerAdded(held) < power(best))
                                .map(held -> new Swap(me.name(), best.id(), held.id())));
    }

    Option<ZombicideAction> heal() {
        return use(item -> item.heals() > 0 && me.wounds() > 0);
    }

    Option<ZombicideAction> eat() {
        return use(item -> item.extraActions() > item.useCost());
    }

    Option<ZombicideAction> dropJunk() {
        // What is still in reserve after arming, and restores nothing, is of no use to a bot that cannot judge a mod's
        // effect.
        Seq<Item> reserve = me.inventory().reserve();
        return reserve.find(item -> !Equipment.restores(item)).map(item -> new Discard(me.name(), item.id()));
    }

    private Option<ZombicideAction> use(Predicate<Item> isWanted) {
        return me.inventory()
                .all()
                .find(item -> isWanted.test(item) && item.useCost() <= me.actionsLeft())
                .map(item -> new Use(me.name(), item.id()));
    }

    /** A second weapon of a kind adds nothing. */
    private int powerAdded(Item held) {
        return me.inventory().hands().count(held::equals) > 1 ? 0 : power(held);
    }

    private static int power(Item item) {
        return 4 * item.damage() + 3 * item.rangedDamage() + 5 * item.splash() + (item.stuns() ? 1 : 0);
    }

    private static int worth(Item item) {
        return power(item) + 6 * item.heals() + 2 * item.extraActions();
    }

    private int skillWorth(Skill skill) {
        return 9 * skill.extraDamage()
                + 8 * skill.extraActions()
                + (hasStreets ? 7 : 3) * skill.freeMoves()
                + 5 * skill.extraLives()
                + 2 * skill.extraHands()
                + skill.extraCapacity();
    }
}
