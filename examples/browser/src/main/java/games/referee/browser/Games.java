package games.referee.browser;

import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyRules;
import games.referee.tank.TankConfig;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideRules;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The games in the page. The first is the one that it opens with. */
final class Games {
    private static final Setting<TankConfig> PLAYERS = Setting.number(
            "players",
            1,
            2,
            (config, players) -> config.toBuilder().players(players).build());
    private static final Setting<ZombicideConfig> SURVIVORS = Setting.names(
            "survivors",
            "Ana, Bo",
            (config, names) -> config.toBuilder().survivors(names).build());

    static final Seq<Listing<?, ?, ?, ?>> ALL = List.of(
            Listing.of("Tank", TankRules.ruleSet(), "tank", game -> new TankPresenter(game.config()))
                    .with(PLAYERS),
            Listing.of("Dungeon", DungeonRules.ruleSet(), "dungeon", game -> new DungeonPresenter(game.config())),
            Listing.of("Galaxy", GalaxyRules.ruleSet(), "galaxy", game -> new GalaxyPresenter(game.config())),
            Listing.of(
                            "Zombicide",
                            ZombicideRules.ruleSet(),
                            "zombicide",
                            game -> new ZombicidePresenter(game.config()))
                    .offering("streets", "classic", "kata")
                    .with(SURVIVORS));

    private Games() {}

    static Option<Listing<?, ?, ?, ?>> find(String id) {
        return ALL.find(listing -> listing.ruleSet().id().equals(id));
    }
}
