package games.referee.browser;

import games.referee.zombicide.Item;
import games.referee.zombicide.Skill;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideView;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** Zombicide's buttons. All but the attacks follow from the config, so they are the same throughout a game. */
final class ZombicideActions {
    private ZombicideActions() {}

    static Seq<ZombicideAction> offered(ZombicideConfig config, ZombicideView view) {
        return view.survivors()
                .toVector()
                .flatMap(survivor -> of(survivor, config, view))
                .append(new EndRound());
    }

    private static Seq<ZombicideAction> of(SurvivorView survivor, ZombicideConfig config, ZombicideView view) {
        String name = survivor.name();
        Seq<String> items = config.items().map(Item::id);
        Seq<String> held =
                config.items().filter(item -> item.damage() > 0).map(Item::id).filter(survivor.hands()::contains);
        return Vector.<ZombicideAction>of(new Search(name))
                .appendAll(config.zones().map(zone -> new Move(name, zone.id())))
                .appendAll(config.skills().map(Skill::id).map(skill -> new Choose(name, skill)))
                .appendAll(items.flatMap(item -> Vector.<ZombicideAction>of(
                        new Use(name, item), new Equip(name, item), new Stow(name, item), new Discard(name, item))))
                .appendAll(view.zombies().map(zombie -> new Attack(name, zombie.id())))
                .appendAll(held.flatMap(item -> view.zombies().map(zombie -> new Attack(name, zombie.id(), item))));
    }

    /** An action, with the parts that its button is sorted and named by. */
    static JsonObject button(ZombicideAction action) {
        JsonObject json = JsonObject.typed(action);
        if (action instanceof OfSurvivor own) {
            json.put("survivor", own.survivor());
        }
        if (action instanceof Attack a) {
            return json.put("target", a.zombie()).put("item", a.weapon().getOrElse(""));
        } else if (action instanceof Move a) {
            return json.put("target", a.zone());
        } else if (action instanceof Choose a) {
            return json.put("target", a.skill());
        } else if (action instanceof Use a) {
            return json.put("item", a.item());
        } else if (action instanceof Equip a) {
            return json.put("item", a.item());
        } else if (action instanceof Swap a) {
            return json.put("item", a.item()).put("target", a.held());
        } else if (action instanceof Stow a) {
            return json.put("item", a.item());
        } else if (action instanceof Discard a) {
            return json.put("item", a.item());
        }
        return json;
    }
}
