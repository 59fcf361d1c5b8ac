package games.referee.galaxy;

import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.given;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Extension;
import games.referee.core.Game;
import games.referee.core.ModException;
import games.referee.core.Rng;
import games.referee.core.Walk;
import games.referee.json.Replays;
import games.referee.json.Saves;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ModsTest {
    private static GalaxyConfig withBrain(String name) {
        GalaxyConfig config = GalaxyConfig.standard();
        return config.toBuilder()
                .patrol(config.patrol().toBuilder().brain(name).build())
                .startGalaxy(Galaxy.SPIRAL)
                .build();
    }

    private static Game<GalaxyConfig, GalaxyState, GalaxyAction, GalaxyEvent> withEffect(
            Extension<GalaxyView, Iterable<? extends GalaxyAction>> effect) {
        return GalaxyRules.ruleSet()
                .variant("bombs")
                .define(GalaxyRules.ITEM, "bomb", effect)
                .build()
                .game(GalaxyConfig.lastStand().toBuilder().reactorEffect("bomb").build());
    }

    @Test
    void theRepairerSpendsItsReactorJustBeforeItWouldBeWrecked() {
        given(withBrain("repairer"), in(Galaxy.SPIRAL, scout(50), patrol(14)))
                .withFaces(1, 1)
                .when(command("attack"))
                .thenEvents(new GalaxyEvent.ShotMissed(Shooter.PLAYER), new GalaxyEvent.ShotMissed(Shooter.ENEMY));
        given(withBrain("repairer"), in(Galaxy.SPIRAL, scout(50), patrol(26)))
                .withFaces(10)
                .when(command("attack"))
                .thenEvents(new GalaxyEvent.ShotHit(Shooter.PLAYER, 13, 13), new GalaxyEvent.EnemyRepaired(20, 33))
                .thenStateSatisfies(state -> assertThat(state.enemy()).contains(Ship.of(4, 4, 2, 33)));
    }

    @Test
    void aBrainsMoveIsCheckedAndItsDiceAreMerged() {
        var game = GalaxyRules.ruleSet()
                .variant("medics")
                .define(
                        GalaxyRules.BRAIN,
                        "medic",
                        (fight, step) -> step.die(20) > 0 ? new EnemyMove.ApplyReactor() : new EnemyMove.Fire())
                .build()
                .game(withBrain("medic"));
        var fight = Scenario.givenNewGame(game.rules(), Rng.highest());

        assertThat(fight.withRng(Rng.lowest()).when(command("attack")).events())
                .endsWith(new GalaxyEvent.EnemyWaited());
        var repaired = fight.when(command("attack"));
        assertThat(repaired.events()).endsWith(new GalaxyEvent.EnemyRepaired(13, 100));
        assertThat(repaired.and().when(command("attack")).events()).endsWith(new GalaxyEvent.EnemyWaited());
        int[] branches = {0};
        Walk.of(game.rules(), 1_000)
                .forEach(fight.state(), command("attack"), (state, events, chance) -> branches[0]++);
        assertThat(branches[0]).isEqualTo(2);
    }

    @Test
    void anEffectRunsAtOnceAndStopsWhenTheGameEnds() {
        var game = withEffect((view, step) -> List.of(
                new GalaxyAction.Take(Cargo.CRYSTAL),
                new GalaxyAction.Damage(Target.ENEMY, 50 * view.ship().hold().size()),
                new GalaxyAction.Give(REACTOR)));

        assertThat(game.start(1).play(command("apply-reactor")).get().events())
                .containsExactly(
                        new GalaxyEvent.ItemUsed(REACTOR, "bomb"),
                        new GalaxyEvent.Damaged(Target.ENEMY, 100, 0),
                        new GalaxyEvent.EnemyDestroyed(
                                EnemyKind.EXECUTOR, game.config().executor().hold()),
                        new GalaxyEvent.GameWon());
    }

    @Test
    void nonsenseNamesTheMod() {
        for (String line : List.of("attack", "repair -1")) {
            var match = withEffect((view, step) -> List.of(command(line))).start(1);
            assertThatThrownBy(() -> match.play(command("apply-reactor")))
                    .isInstanceOf(ModException.class)
                    .hasMessageContainingAll("'bombs'", "item effect 'bomb'");
        }
    }

    @Test
    void aStoredGameNamesTheFunctionThatIsMissing() {
        var game = withEffect((view, step) -> List.empty());
        var without = GalaxyRules.ruleSet().variant("bombs").build();

        var problem = Saves.read(without, Saves.write(game, game.start(1))).getLeft();
        assertThat(problem.path()).isEqualTo("config.reactorEffect");
        assertThat(problem.message()).contains("'bomb'", "needs the mod");
        assertThat(Replays.read(without, Replays.write(game, game.start(1)))
                        .getLeft()
                        .message())
                .contains("'bomb'");
        assertThatThrownBy(() -> GalaxyRules.of(withBrain("repairs")))
                .hasMessageContainingAll("patrol.brain", "Did you mean 'repairer'?");
    }
}
