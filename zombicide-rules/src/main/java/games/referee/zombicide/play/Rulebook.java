package games.referee.zombicide.play;

import games.referee.zombicide.Item;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.config.Town;
import io.vavr.collection.Seq;

/**
 * What is worked out once from a config.
 *
 * @param loot what a search can find
 */
public record Rulebook(ZombicideConfig config, Town town, Seq<Item> loot) {
    public Rulebook(ZombicideConfig config) {
        this(
                config,
                new Town(config.zones()),
                config.items().filter(Item::findable).toArray());
    }
}
