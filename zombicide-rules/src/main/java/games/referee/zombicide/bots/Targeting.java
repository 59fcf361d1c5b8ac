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
                .foldLeft(0, (sum, zombie) -> sum + (zombie.woundsToKill() + damage - 1) / damage);
    }

    /** The wounds that zombies from elsewhere could give in a zone this round, being fast enough to get there and bite. */
    int pounces(int place) {
        return zombies.foldLeft(0, (sum, zombie) -> sum + (zombie.zone() == place ? 0 : threat(zombie, place)));
    }

    /** How bad a zone is to end the round in. */
    int danger(int place) {
        return actionsToClear(place) + pounces(place);
    }

    private int threat(ZombieState zombie, int place) {
        return Math.max(0, zombie.kind().actions() - town.distance(place, zombie.zone()))
                * zombie.kind().damage();
    }

    /** Puts first the zombie whose death spares the most wounds for each that it takes. */
    private int byUrgency(ZombieState one, ZombieState other) {
        return Integer.compare(threat(other, zone) * one.woundsToKill(), threat(one, zone) * other.woundsToKill());
    }

    /** The nearest zombie, the most urgent of those and then the nearest to death, and the weapon that does the most to it. */
    Option<ZombicideAction> bestAttack() {
        return zombies.filter(zombie ->
                        me.actionsLeft() > 0 && !weaponsReaching(zombie).isEmpty())
                .minBy(Comparator.comparingInt(this::distance)
                        .thenComparing(this::byUrgency)
                        .thenComparingInt(ZombieState::woundsToKill))
                .map(zombie -> new Attack(
                        me.name(),
                        zombie.id(),
                        weaponsReaching(zombie)
                                .maxBy(weapon -> worth(weapon, zombie))
                                .get()
                                .map(Item::id)));
    }

    private int worth(Option<Item> weapon, ZombieState target) {
        int wounds = Math.min(target.woundsToKill(), Combat.damage(me, weapon.getOrNull(), distance(target) == 0));
        boolean hasCompany = zombies.count(zombie -> zombie.zone() == target.zone()) > 1;
        boolean splashes = hasCompany && weapon.exists(item -> item.splash() > 0);
        boolean stuns = wounds < target.woundsToKill() && weapon.exists(Item::stuns);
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
}
