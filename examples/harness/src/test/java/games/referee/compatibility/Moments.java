package games.referee.compatibility;

import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyRules;
import games.referee.pig.PigProvider;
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

    private static final Moment<?, ?, ?> PIG_AFTER_UNDO = Moment.start(
                    "after-undo",
                    new PigProvider().ruleSet(),
                    new PigProvider().ruleSet().defaultConfig())
            .until(state -> state.firstScore() > 0 && state.secondScore() > 0 && state.turnTotal() > 12)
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
                PIG_AFTER_UNDO);
    }
}
