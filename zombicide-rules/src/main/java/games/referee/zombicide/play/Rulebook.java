package games.referee.zombicide.play;

import games.referee.core.ExtensionPoint;
import games.referee.core.Extensions;
import games.referee.core.Hook;
import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideSituation;
import games.referee.zombicide.ZombicideView;
import games.referee.zombicide.ZombieKind;
import games.referee.zombicide.ZombieMove;
import games.referee.zombicide.config.Town;
import io.vavr.Tuple2;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * What is worked out once from a config.
 *
 * @param loot what a search can find
 * @param kinds every kind of zombie, the walker too, in the order of their names
 * @param arriving those of them that have a share of the arrivals
 * @param brains by the name of the kind
 * @param itemEffects by the id of the item
 * @param skillEffects by the id of the skill
 * @param viewer makes the view that mods are shown, which only the root package can build
 */
public record Rulebook(
        ZombicideConfig config,
        Town town,
        Seq<Item> loot,
        Map<String, ZombieKind> kinds,
        Seq<Tuple2<String, ZombieKind>> arriving,
        Map<String, Hook<ZombicideSituation.OfZombie, ZombieMove>> brains,
        Map<String, Hook<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>>> itemEffects,
        Map<String, Hook<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>>> skillEffects,
        Function<World, ZombicideView> viewer) {

    public static Rulebook of(ZombicideConfig config, Extensions extensions, Function<World, ZombicideView> viewer) {
        Map<String, ZombieKind> kinds = kindsOf(config);
        return new Rulebook(
                config,
                new Town(config.zones()),
                config.items().filter(Item::findable).toArray(),
                kinds,
                kinds.toArray().filter(kind -> kind._2().share() > 0),
                hooks(
                        extensions,
                        Points.BRAIN,
                        kinds.mapValues(ZombieKind::brain),
                        name -> "zombieKinds." + name + ".brain"),
                hooks(
                        extensions,
                        Points.ITEM,
                        config.items().toLinkedMap(Item::id, Item::effect),
                        id -> "items[" + config.items().map(Item::id).indexOf(id) + "].effect"),
                hooks(
                        extensions,
                        Points.SKILL,
                        config.skills().toLinkedMap(Skill::id, Skill::effect),
                        id -> "skills[" + config.skills().map(Skill::id).indexOf(id) + "].effect"),
                viewer);
    }

    /** Sorted, since maps in another order are equal, and equal configs must throw the same dice. */
    public static Map<String, ZombieKind> kindsOf(ZombicideConfig config) {
        ZombieKind walker = ZombieKind.builder()
                .woundLimit(config.zombieWoundLimit())
                .actions(config.zombieActions())
                .damage(config.zombieDamage())
                .xp(config.xpPerKill())
                .share(config.walkerShare())
                .build();
        return TreeMap.of(ZombieKind.WALKER, walker).merge(config.zombieKinds());
    }

    private static <Q, R> Map<String, Hook<Q, R>> hooks(
            Extensions extensions,
            ExtensionPoint<Q, R> point,
            Map<String, Option<String>> names,
            Function<String, String> path) {
        return names.filterValues(Option::isDefined)
                .toLinkedMap(
                        Tuple2::_1,
                        named -> extensions.require(point, named._2().get(), path.apply(named._1())));
    }
}
