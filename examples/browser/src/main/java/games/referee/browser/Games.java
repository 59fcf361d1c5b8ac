package games.referee.browser;

import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyRules;
import games.referee.mods.BountyGalaxy;
import games.referee.mods.HordeZombicide;
import games.referee.mods.MinefieldTank;
import games.referee.mods.SlimeDungeon;
import games.referee.tabletop.DiceBattle;
import games.referee.tabletop.Ferry;
import games.referee.tabletop.Goofspiel;
import games.referee.tabletop.Kuhn;
import games.referee.tabletop.Leduc;
import games.referee.tabletop.ShutTheBox;
import games.referee.tabletop.TicTacToe;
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

    private static final String MODS = "Mods";
    private static final String TABLETOP = "Tabletop";

    static final Seq<Listing<?, ?, ?, ?>> ALL = List.of(
            Listing.of("Tank", TankRules.ruleSet(), "tank", TankPresenter::new).with(PLAYERS),
            Listing.of("Dungeon", DungeonRules.ruleSet(), "dungeon", DungeonPresenter::new),
            Listing.of("Galaxy", GalaxyRules.ruleSet(), "galaxy", GalaxyPresenter::new),
            Listing.of("Zombicide", ZombicideRules.ruleSet(), "zombicide", ZombicidePresenter::new)
                    .offering("streets", "outbreak", "classic", "kata")
                    .with(SURVIVORS),
            Listing.of("Minefield", new MinefieldTank().ruleSet(), "tank", TankPresenter::new)
                    .with(PLAYERS)
                    .under(MODS),
            Listing.of("Slimes", new SlimeDungeon().ruleSet(), "dungeon", DungeonPresenter::new)
                    .under(MODS),
            Listing.of("Bounty", new BountyGalaxy().ruleSet(), "galaxy", GalaxyPresenter::new)
                    .under(MODS),
            Listing.of("Horde", new HordeZombicide().ruleSet(), "zombicide", ZombicidePresenter::new)
                    .offering("outbreak", "streets", "classic")
                    .with(SURVIVORS)
                    .under(MODS),
            PlainPresenter.listing("Tic-tac-toe", new TicTacToe().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Kuhn poker", new Kuhn().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Leduc hold'em", new Leduc().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Goofspiel", new Goofspiel().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Ferry", new Ferry().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Shut the box", new ShutTheBox().ruleSet()).under(TABLETOP),
            PlainPresenter.listing("Dice battle", new DiceBattle().ruleSet()).under(TABLETOP));

    private Games() {}

    static Option<Listing<?, ?, ?, ?>> find(String id) {
        return ALL.find(listing -> listing.ruleSet().id().equals(id));
    }
}
