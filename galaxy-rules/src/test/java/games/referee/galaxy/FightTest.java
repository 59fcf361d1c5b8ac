package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.given;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Fraction;
import games.referee.core.Rng;
import games.referee.core.Status;
import games.referee.galaxy.GalaxyEvent.EnemyAppeared;
import games.referee.galaxy.GalaxyEvent.EnemyDestroyed;
import games.referee.galaxy.GalaxyEvent.GameLost;
import games.referee.galaxy.GalaxyEvent.GameStarted;
import games.referee.galaxy.GalaxyEvent.GameWon;
import games.referee.galaxy.GalaxyEvent.Jumped;
import games.referee.galaxy.GalaxyEvent.Restarted;
import games.referee.galaxy.GalaxyEvent.ShipDestroyed;
import games.referee.galaxy.GalaxyEvent.ShipLaunched;
import games.referee.galaxy.GalaxyEvent.ShotHit;
import games.referee.galaxy.GalaxyEvent.ShotMissed;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class FightTest {
    private static final GalaxyAction ATTACK = new GalaxyAction.Attack();

    @Test
    void aGameStartsAtHomeInTheFirstShip() {
        var start = RULES.start(Rng.faces());
        assertThat(start.events()).containsExactly(new GameStarted(), new ShipLaunched(Galaxy.HOME, scout(100)));
        assertThat(RULES.view(start.state()).enemy()).isEmpty();
    }

    @Test
    void anEnemyIsRolledAsStrengthArmorLuckAndAFixedStatUsesNoDie() {
        given(home(scout(100)))
                .withFaces(4, 1, 2)
                .when(command("set-galaxy xeno"))
                .thenEvents(
                        new Jumped(Galaxy.HOME, Galaxy.XENO),
                        new EnemyAppeared(EnemyKind.BATTLE, Ship.of(8, 6, 4, 100, REACTOR, CRYSTAL)))
                .and()
                .when(command("set-galaxy isop"))
                .thenEvents(new Jumped(Galaxy.XENO, Galaxy.ISOP), new EnemyAppeared(EnemyKind.EXECUTOR, executor(100)));
    }

    @Test
    void aJumpToThePresentGalaxyIsANewVisit() {
        given(in(Galaxy.SPIRAL, scout(40), patrol(3)))
                .withRng(Rng.lowest())
                .when(command("set-galaxy spiral"))
                .thenState(RULES.restore(in(Galaxy.SPIRAL, scout(40), Ship.of(3, 2, 1, 100, REACTOR))));
    }

    @Test
    void shotsHitOnTheTopFacesOfLuck() {
        var fight = given(in(Galaxy.PEGASUS, scout(100), patrol(100)));
        fight.withFaces(6, 8)
                .when(ATTACK)
                .thenEvents(new ShotHit(Shooter.PLAYER, 13, 87), new ShotMissed(Shooter.ENEMY));
        fight.withFaces(5, 9)
                .when(ATTACK)
                .thenEvents(new ShotMissed(Shooter.PLAYER), new ShotHit(Shooter.ENEMY, 8, 92));
    }

    @Test
    void onHighestFacesTheEighthAttackDestroysAndromedasShip() {
        var fight = Scenario.givenNewGame(RULES, Rng.highest()).after(command("set-galaxy andromeda"));
        assertThat(fight.state().enemy()).containsExactly(patrol(100));
        for (int attack = 1; attack < 8; attack++) {
            fight = fight.when(ATTACK)
                    .thenEvents(
                            new ShotHit(Shooter.PLAYER, 13, 100 - 13 * attack),
                            new ShotHit(Shooter.ENEMY, 8, 100 - 8 * attack))
                    .and();
        }
        fight.when(ATTACK)
                .thenEvents(new ShotHit(Shooter.PLAYER, 13, 0), new EnemyDestroyed(EnemyKind.PATROL, List.of(REACTOR)))
                .thenStatus(Status.ONGOING);
    }

    @Test
    void aDestroyedShipStartsOverOrWithOneLifeLoses() {
        var doomed = in(Galaxy.ISOP, scout(20, CRYSTAL), executor(100));
        var hit = new ShotHit(Shooter.PLAYER, 5, 95);
        var fatal = new ShotHit(Shooter.ENEMY, 20, 0);
        var destroyed = new ShipDestroyed(EnemyKind.EXECUTOR);
        given(doomed)
                .withFaces(10, 1)
                .when(ATTACK)
                .thenEvents(hit, fatal, destroyed, new Restarted(), new ShipLaunched(Galaxy.HOME, scout(100)))
                .thenState(RULES.restore(home(scout(100))));
        given(GalaxyConfig.oneLife(), doomed)
                .withFaces(10, 1)
                .when(ATTACK)
                .thenEvents(hit, fatal, destroyed, new GameLost())
                .thenStatus(Status.LOST);
    }

    @Test
    void destroyingTheExecutorWins() {
        given(in(Galaxy.ISOP, scout(1), executor(5)))
                .withFaces(10)
                .when(ATTACK)
                .thenEvents(
                        new ShotHit(Shooter.PLAYER, 5, 0),
                        new EnemyDestroyed(EnemyKind.EXECUTOR, executor(0).hold()),
                        new GameWon())
                .thenStatus(Status.WON)
                .and()
                .when(command("restart"))
                .thenRejected("game-over");
    }

    @Test
    void theFormulasArePublic() {
        Combat combat = Combat.standard();
        assertThat(combat.hitChance(3)).isEqualTo(Fraction.of(3, 10));
        assertThat(List.of(combat.damage(5, 4), combat.damage(4, 5), combat.damage(1, 9)))
                .containsExactly(13, 8, 2);
        assertThatThrownBy(() -> combat.damage(5, 0)).hasMessageStartingWith("armor");
        assertThatThrownBy(() -> combat.hitChance(11)).hasMessageStartingWith("luck");
    }
}
