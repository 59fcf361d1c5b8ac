package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Step;
import games.referee.core.Text;
import games.referee.core.Transition;
import games.referee.core.grid.Position;
import games.referee.tank.levels.Grid;
import games.referee.testkit.Laws;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Mods that answer with any host action at all, in any mode, break no invariant and no law. */
class RandomModProperties {
    private static final Seq<String> CELLS =
            List.of("empty", "destructible", "water", "forest", "ice", "base", "trap", "trap");
    private static final TankLevel LEVEL = TankLevel.of("%TIT.", "TTITF", "O.T.B", ".TTT%")
            .withEnemies(EnemyStart.of("clever", 1, 2), EnemyStart.of("rapid", 4, 0));

    private static RuleSet<TankConfig, TankState, TankAction, TankEvent> mod(long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        int most = dice.nextInt(1, 4);
        Class<? extends TankEvent> cause = List.<Class<? extends TankEvent>>of(
                        TankEvent.ShellFired.class,
                        TankEvent.PlayerHit.class,
                        TankEvent.CellEntered.class,
                        TankEvent.PlayerSpawned.class)
                .get(dice.nextInt(4));
        return TankRules.ruleSet()
                .variant("random-mod")
                .configure(unused -> config(new SplittableRandom(seed).split()))
                .define(
                        TankRules.BRAIN,
                        "any",
                        (tank, step) -> new TankInput(
                                Option.when(step.chance(3, 4), () -> step.pick(Grid.DIRECTIONS)), step.chance(1, 2)))
                .define(TankRules.TILE, "any", (tank, step) -> List.fill(most, () -> anyAction(tank.cell(), step)))
                .define(TankRules.POWER_UP, "any", (tank, step) -> List.fill(most, () -> anyAction(tank.cell(), step)))
                .on(
                        cause,
                        (state, event, step) ->
                                List.of(anyAction(new Position(step.die(5) - 1, step.die(4) - 1), step)))
                .build();
    }

    private static TankConfig config(SplittableRandom dice) {
        boolean isVersus = dice.nextInt(3) == 0;
        return TankConfig.builder()
                .mode(dice.nextBoolean() ? TankMode.CAMPAIGN : TankMode.SURVIVAL)
                .versus(isVersus)
                .players(isVersus ? 2 : dice.nextInt(1, 3))
                .player(PlayerConfig.builder()
                        .speed(45)
                        .hp(2)
                        .lives(2)
                        .respawnTicks(2)
                        .shieldTicks(2)
                        .reloadTicks(9)
                        .build())
                .powerUps(PowerUpConfig.builder().maxLives(2).lifetimeTicks(15).build())
                .waves(WaveConfig.builder()
                        .maxAtOnce(2)
                        .minDistance(1)
                        .breakTicks(2)
                        .arrivalTicks(2)
                        .build())
                .build()
                .withEnemyKind(
                        "clever",
                        EnemyKind.builder()
                                .brain("any")
                                .speed(60)
                                .hp(3)
                                .reloadTicks(5)
                                .build())
                .withCellKind("trap", CellKind.of('T', "any"))
                .withPowerUpKind("gift", CustomPowerUpKind.of("any"))
                .withLevels(LEVEL, LEVEL);
    }

    private static TankAction anyAction(Position near, Step<?> step) {
        Position cell = step.chance(1, 2) ? near : near.step(step.pick(Grid.DIRECTIONS));
        if (step.chance(1, 60)) {
            return new TankAction.End(step.chance(1, 2));
        }
        return switch (step.die(4)) {
            case 1 -> new TankAction.Spawn("clever", cell.x(), cell.y());
            case 2 -> new TankAction.Damage(cell.x(), cell.y(), step.pick(List.of(1, Integer.MAX_VALUE)));
            case 3 -> new TankAction.Drop(step.pick(List.of("gift", "gift", "life", "bomb")), cell.x(), cell.y());
            default -> new TankAction.SetCell(cell.x(), cell.y(), step.pick(CELLS));
        };
    }

    @Property(seed = "1", tries = 150)
    void everyStateKeepsTheCapsAndSurvivesASnapshot(@ForAll long seed) {
        Game<TankConfig, TankState, TankAction, TankEvent> game = mod(seed).game();
        Policy<TankState, TankAction> bot =
                game.bot(seed % 2 == 0 ? "hunter" : "random").get();
        Transition<TankState, TankEvent> now = game.rules().start(Rng.seeded(seed));
        for (int tick = 0; tick < 50 && !game.rules().status(now.state()).isOver(); tick++) {
            TankAction action =
                    bot.decide(now.state(), Policy.rngFor(seed, tick)).action();
            TankState restored = game.restore(game.snapshot(now.state()));
            Transition<TankState, TankEvent> next =
                    game.rules().apply(now.state(), action, now.rng()).get();
            assertThat(game.rules().apply(restored, action, now.rng()).get()).isEqualTo(next);
            now = next;
            game.rules().validate(now.state());
            TankSnapshot after = now.state().toSnapshot();
            assertThat(after.players())
                    .allMatch(player ->
                            player.hp() >= 0 && player.hp() <= 2 && player.lives() >= 0 && player.lives() <= 2);
            now.events().forEach(event -> Statistics.collect(situation(event)));
            if (game.config().mode() == TankMode.SURVIVAL) {
                assertThat(after.enemies()).hasSizeLessThanOrEqualTo(2);
                Statistics.collect(after.enemies().size() == 2 ? "full field" : "room");
            }
        }
        Statistics.coverage(met -> List.of(
                        "full field",
                        "life at the cap",
                        "player killed by the mod",
                        "enemy killed by the mod",
                        "cell-changed",
                        "custom-power-up-collected",
                        "custom-power-up-expired",
                        "base-destroyed",
                        "player-won",
                        "game-won",
                        "game-lost",
                        "level-cleared")
                .forEach(name -> met.check(name).count(count -> count > 0)));
    }

    private static String situation(TankEvent event) {
        if (event instanceof TankEvent.PowerUpCollected e && e.kind() == PowerUpKind.LIFE && e.lives() == 2) {
            return "life at the cap";
        } else if (event instanceof TankEvent.PlayerHit e && e.shell() == 0 && e.hp() == 0) {
            return "player killed by the mod";
        } else if (event instanceof TankEvent.EnemyDestroyed e && e.player() == 0) {
            return "enemy killed by the mod";
        }
        return Text.nameOf(event);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theLawsHold(long seed) {
        Laws.of(Playthroughs.of(mod(seed)).ledBy("random").steps(15)).games(2).check();
    }
}
