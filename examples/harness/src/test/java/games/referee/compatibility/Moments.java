package games.referee.compatibility;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.FloorSnapshot;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyRules;
import games.referee.mods.BountyGalaxy;
import games.referee.mods.HordeZombicide;
import games.referee.mods.MinefieldTank;
import games.referee.mods.SlimeDungeon;
import games.referee.pig.PigProvider;
import games.referee.tabletop.Leduc;
import games.referee.tank.TankConfig;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideRules;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The awkward moments of every game, each reached by real play. */
final class Moments {
    static final Moment<?, ?, ?> WRECK_HALF_LOOTED = Moment.start(
                    "wreck-half-looted", GalaxyRules.ruleSet(), GalaxyConfig.oneLife())
            .until(state -> state.ship().hold().size() < 3
                    && state.enemy()
                            .exists(enemy -> enemy.health() == 0 && enemy.hold().size() == 2))
            .then("grab crystal");

    static final Moment<?, ?, ?> SECOND_FLOOR = Moment.start(
                    "second-floor", DungeonRules.ruleSet(), DungeonConfig.standard())
            .until(state -> state.floor() == 2)
            .then("wait");

    static final Moment<?, ?, ?> CHOICE_OWED = Moment.start(
                    "choice-owed", ZombicideRules.ruleSet(), ZombicideConfig.classic())
            .untilLegal("choose");

    static final Moment<?, ?, ?> SHELLS_IN_FLIGHT = Moment.start(
                    "shells-in-flight", TankRules.ruleSet(), TankConfig.campaign())
            .until(state -> state.score() > 0
                    && TankRules.standard().snapshot(state).shells().size() >= 2);

    private static final Moment<?, ?, ?> PAUSED = Moment.start(
                    "paused",
                    TankRules.ruleSet(),
                    TankConfig.survival().toBuilder().players(2).build())
            .until(state -> state.tick() == 400)
            .then("pause")
            .keepingLast(100);

    private static final Moment<?, ?, ?> STREETS_AFTER_UNDO = Moment.start(
                    "after-undo",
                    ZombicideRules.ruleSet(),
                    ZombicideConfig.streets().toBuilder()
                            .survivors(Vector.of("Åsa Öberg", "Оксана"))
                            .startedAt(Option.some(1_700_000_000_000L))
                            .build())
            .until(state -> state.round() == 4)
            .undone(3);

    private static final Moment<?, ?, ?> PIG_AFTER_UNDO = Moment.start("after-undo", new PigProvider().ruleSet())
            .until(state -> state.firstScore() > 0 && state.secondScore() > 0 && state.turnTotal() > 12)
            .undone(1);

    private static final Moment<?, ?, ?> KEPT_KILLS =
            Moment.start("kept-kills", new BountyGalaxy().ruleSet()).until(state -> state.value() == 4);

    private static final Moment<?, ?, ?> BLOATER_ABOUT = Moment.start("bloater-about", new HordeZombicide().ruleSet())
            .until(state -> state.round() > 2
                    && state.zombies().exists(zombie -> zombie.kind().equals("bloater")));

    private static final Moment<?, ?, ?> SLIME_SPLIT = Moment.start("slime-split", new SlimeDungeon().ruleSet())
            .until(state -> DungeonRules.standard()
                    .snapshot(state)
                    .floors()
                    .flatMap(FloorSnapshot::enemies)
                    .exists(enemy -> enemy.kind().contains("droplet")));

    private static final Moment<?, ?, ?> KEY_IN_HAND = Moment.start(
                    "key-in-hand", DungeonRules.ruleSet(), DungeonConfig.generatedFloors())
            .until(state -> state.keys() > 0);

    private static final Moment<?, ?, ?> MINES_SOWN =
            Moment.start("mines-sown", new MinefieldTank().ruleSet()).until(state -> state.tick() == 120);

    private static final Moment<?, ?, ?> CARDS_HIDDEN = Moment.start("cards-hidden", new Leduc().ruleSet())
            .then("bet")
            .then("call")
            .then("check");

    private static final Moment<?, ?, ?> NESTED = Moment.start("nested", Landing.ruleSet())
            .then("ship set-galaxy andromeda")
            .then("ship attack")
            .then("crew wait")
            .then("ship attack")
            .undone(1);

    private Moments() {}

    static Seq<Moment<?, ?, ?>> all() {
        return Vector.of(
                WRECK_HALF_LOOTED,
                SECOND_FLOOR,
                CHOICE_OWED,
                STREETS_AFTER_UNDO,
                SHELLS_IN_FLIGHT,
                PAUSED,
                PIG_AFTER_UNDO,
                KEPT_KILLS,
                BLOATER_ABOUT,
                SLIME_SPLIT,
                KEY_IN_HAND,
                MINES_SOWN,
                CARDS_HIDDEN,
                NESTED);
    }
}
