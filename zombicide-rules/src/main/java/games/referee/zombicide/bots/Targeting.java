package games.referee.zombicide.bots;

import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.config.Town;
import games.referee.zombicide.play.Combat;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.play.ZombieState;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Comparator;

/** How the {@link FighterBot} picks a zombie and a weapon. */
record Targeting(Town town, SurvivorState me, int zone, Seq<ZombieState> zombies) {
    /** The attacks that it would take to kill everything in a zone, from inside it. */
    int actionsToClear(int place) {
        int damage = weapons()
                .map(weapon -> Combat.damage(me, weapon.getOrNull(), true))
                .max()
                .get();
        return zombies.filter(zombie -> zombie.zone() == place)
                .foldLeft(0, (sum, zombie) -> sum + (woundsToKill(zombie) + damage - 1) / damage);
    }

    /** The nearest zombie, the most wounded of those, and the weapon that does the most to it. */
    Option<ZombicideAction> bestAttack() {
        return zombies.filter(zombie ->
                        me.actionsLeft() > 0 && !weaponsReaching(zombie).isEmpty())
                .minBy(Comparator.comparingInt(this::distance).thenComparingInt(this::woundsToKill))
                .map(zombie -> new Attack(
                        me.name(),
                        zombie.id(),
                        weaponsReaching(zombie)
                                .maxBy(weapon -> worth(weapon, zombie))
                                .get()
                                .map(Item::id)));
    }

    private int worth(Option<Item> weapon, ZombieState target) {
        int wounds = Math.min(woundsToKill(target), Combat.damage(me, weapon.getOrNull(), distance(target) == 0));
        boolean hasCompany = zombies.count(zombie -> zombie.zone() == target.zone()) > 1;
        boolean splashes = hasCompany && weapon.exists(item -> item.splash() > 0);
        boolean stuns = wounds < woundsToKill(target) && weapon.exists(Item::stuns);
        return 4 * wounds + (splashes ? 2 : 0) + (stuns ? 1 : 0);
    }

    /** Bare hands, as none, and each weapon in hand. */
    private Seq<Option<Item>> weapons() {
        return me.inventory().hands().filter(Combat::isWeapon).map(Option::some).prepend(Option.none());
    }

    private Seq<Option<Item>> weaponsReaching(ZombieState zombie) {
        return weapons().filter(weapon -> Combat.reaches(weapon.getOrNull(), distance(zombie)));
    }

    private int distance(ZombieState zombie) {
        return town.distance(zone, zombie.zone());
    }

    private int woundsToKill(ZombieState zombie) {
        return me.config().zombieWoundLimit() - zombie.wounds();
    }
}
