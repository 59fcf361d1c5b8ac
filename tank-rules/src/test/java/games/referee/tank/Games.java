package games.referee.tank;

import games.referee.core.Rng;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;

/** Generated games: small crowded fields, any speeds and sizes, and short timers, so that much happens in few ticks. */
final class Games {
    private Games() {}

    static Playthroughs<TankConfig, TankState, TankAction, TankEvent> playthroughs() {
        return Playthroughs.of(TankRules.ruleSet())
                .configs(Arbitraries.longs().withoutEdgeCases().map(seed -> config(new SplittableRandom(seed))))
                .ledBy("hunter")
                .rarely(action -> action instanceof TankAction.Quit || action instanceof TankAction.Pause);
    }

    private static TankConfig config(SplittableRandom dice) {
        int cell = any(dice, 100, 100, 100, 16, 1_000);
        int tank = any(dice, cell * 4 / 10 * 2, cell * 4 / 10 * 2, cell);
        TankConfig config = TankConfig.builder()
                .mode(TankMode.RANDOM)
                .players(any(dice, 1, 2))
                .cellSize(cell)
                .tankSize(tank)
                .shellSize(any(dice, 10, 10, 2, tank))
                .cornerSlide(cell * 35 / 100)
                .blockHits(any(dice, 1, 2, 3))
                .enemyTurnOneIn(any(dice, 0, 10, 120))
                .generator(GeneratorConfig.builder()
                        .width(dice.nextInt(3, 9))
                        .height(dice.nextInt(3, 9))
                        .build())
                .player(PlayerConfig.builder()
                        .lives(any(dice, 1, 3, 9))
                        .hp(any(dice, 1, 1, 2))
                        .speed(dice.nextInt(1, tank + 1))
                        .shellSpeed(shellSpeed(dice, cell))
                        .reloadTicks(any(dice, 1, 3, 8))
                        .respawnTicks(any(dice, 1, 5))
                        .shieldTicks(any(dice, 0, 5, 40))
                        .build())
                .enemyKinds(TankConfig.standard()
                        .enemyKinds()
                        .mapValues(kind -> kind.toBuilder()
                                .speed(dice.nextInt(tank + 1))
                                .shellSpeed(shellSpeed(dice, cell))
                                .reloadTicks(any(dice, 1, 4, 15))
                                .build()))
                .powerUps(PowerUpConfig.builder()
                        .dropOneIn(any(dice, 1, 1, 4))
                        .size(tank)
                        .lifetimeTicks(any(dice, 5, 60))
                        .shieldTicks(20)
                        .freezeTicks(10)
                        .build())
                .waves(WaveConfig.builder()
                        .first(2)
                        .maxAtOnce(any(dice, 3, 20))
                        .arrivalTicks(2)
                        .breakTicks(3)
                        .minDistance(any(dice, 1, 3))
                        .build())
                .build();
        TankMode mode = Vector.of(TankMode.values()).get(dice.nextInt(3));
        Seq<TankLevel> levels = Vector.range(0, mode == TankMode.CAMPAIGN ? 3 : 0)
                .map(unused ->
                        TankLevels.generate(config, Rng.seeded(dice.nextLong())).value());
        return config.toBuilder().mode(mode).levels(levels).build();
    }

    private static int shellSpeed(SplittableRandom dice, int cell) {
        return any(dice, dice.nextInt(1, cell), dice.nextInt(1, cell), dice.nextInt(cell, 4 * cell), 20_000);
    }

    private static int any(SplittableRandom dice, int... options) {
        return options[dice.nextInt(options.length)];
    }
}
