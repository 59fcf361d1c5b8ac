package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.END_ROUND;
import static games.referee.zombicide.Positions.STREETS;
import static games.referee.zombicide.Positions.ana;
import static games.referee.zombicide.Positions.command;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.position;
import static games.referee.zombicide.Positions.survivor;
import static games.referee.zombicide.Positions.zombie;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.zombicide.ZombicideAction.Attack;
import games.referee.zombicide.ZombicideEvent.ActionsRefilled;
import games.referee.zombicide.ZombicideEvent.GameLevelChanged;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.RoundStarted;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideEvent.ZombieAttacked;
import games.referee.zombicide.ZombicideEvent.ZombieHit;
import games.referee.zombicide.ZombicideEvent.ZombieKilled;
import games.referee.zombicide.ZombicideEvent.ZombieRecovered;
import games.referee.zombicide.ZombicideEvent.ZombieSplashed;
import games.referee.zombicide.ZombicideEvent.ZombieStunned;
import games.referee.zombicide.ZombicideRejection.OutOfRange;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class CombatTest {
    private static final Option<String> BAT = Option.some("baseball-bat");
    private static final Option<String> PAN = Option.some("frying-pan");
    private static final Option<String> PISTOL = Option.some("pistol");

    @Test
    void twoUnarmedBlowsKillForOneXp() {
        given(CLASSIC, "")
                .when(new Attack("Ana", "z2"))
                .thenEvents(new ZombieHit("z2", "Ana", Option.none(), 1, 1, 2))
                .and()
                .when(new Attack("Ana", "z2"))
                .thenEvents(
                        new ZombieHit("z2", "Ana", Option.none(), 1, 2, 1),
                        new ZombieKilled("z2", "Ana"),
                        new XpGained("Ana", 1, 1))
                .thenStateSatisfies(state -> assertThat(
                                ZombicideRules.standard().view(state).zombies())
                        .containsExactly(zombie("z1", "street", 0)));
    }

    @Test
    void anAxeKillsAtOnceAndWoundsPastTheLimitAreIgnored() {
        given(CLASSIC, "give Ana axe; attack Ana z2")
                .when(command("attack Ana z1 axe"))
                .thenEvents(
                        new ZombieHit("z1", "Ana", Option.some("axe"), 2, 2, 1),
                        new ZombieKilled("z1", "Ana"),
                        new XpGained("Ana", 1, 1))
                .and()
                .when(command("attack Ana z2 axe"))
                .thenEvents(
                        new ZombieHit("z2", "Ana", Option.some("axe"), 1, 2, 0),
                        new ZombieKilled("z2", "Ana"),
                        new XpGained("Ana", 1, 2));
    }

    @Test
    void aBatAlsoHitsTheOldestOtherZombieInTheZoneAndCanKillTwo() {
        position(
                        STREETS,
                        List.of(survivor("Ana", "square", "baseball-bat")),
                        zombie("z1", "market", 0),
                        zombie("z2", "square", 0),
                        zombie("z3", "square", 0),
                        zombie("z4", "square", 0))
                .when(command("attack Ana z4 baseball-bat"))
                .thenEvents(new ZombieHit("z4", "Ana", BAT, 1, 1, 2), new ZombieSplashed("z2", "Ana", 1, 1))
                .and()
                .when(command("attack Ana z4 baseball-bat"))
                .thenEvents(
                        new ZombieHit("z4", "Ana", BAT, 1, 2, 1),
                        new ZombieKilled("z4", "Ana"),
                        new ZombieSplashed("z2", "Ana", 1, 2),
                        new ZombieKilled("z2", "Ana"),
                        new XpGained("Ana", 2, 2))
                .and()
                .when(command("attack Ana z3 baseball-bat"))
                .thenEvents(new ZombieHit("z3", "Ana", BAT, 1, 1, 0));
    }

    @Test
    void aFryingPanCostsTheZombieOneActionHoweverOftenItHits() {
        var tough = CLASSIC.toBuilder()
                .zombiesPerSurvivor(1)
                .zombieWoundLimit(9)
                .arrivals(new ByLevel(0, 0, 0, 0))
                .build();
        given(tough, "give Ana frying-pan")
                .when(command("attack Ana z1 frying-pan"))
                .thenEvents(new ZombieHit("z1", "Ana", PAN, 1, 1, 2), new ZombieStunned("z1"))
                .and()
                .when(command("attack Ana z1 frying-pan"))
                .thenEvents(new ZombieHit("z1", "Ana", PAN, 1, 2, 1))
                .and()
                .after(command("attack Ana z1"))
                .when(END_ROUND)
                .thenEvents(new ZombieRecovered("z1"), new RoundStarted(2), new ActionsRefilled("Ana", 3))
                .and()
                .withFaces(1)
                .when(END_ROUND)
                .thenEvents(
                        new ZombieAttacked("z1", "Ana", 3, false), new RoundStarted(3), new ActionsRefilled("Ana", 3));
    }

    @Test
    void aPistolGivesTwoWoundsHereOneNextDoorAndNoneBeyond() {
        var armed = position(
                STREETS,
                List.of(survivor("Ana", "square", "pistol", "axe")),
                zombie("z1", "square", 0),
                zombie("z2", "market", 0),
                zombie("z3", "station", 0));
        assertThat(armed.when(command("attack Ana z1 pistol")).events().head())
                .isEqualTo(new ZombieHit("z1", "Ana", PISTOL, 2, 2, 2));
        armed.when(command("attack Ana z2 pistol")).thenEvents(new ZombieHit("z2", "Ana", PISTOL, 1, 1, 2));
        armed.when(command("attack Ana z3 pistol")).thenRejected(new OutOfRange("Ana", "z3"));
        armed.when(command("attack Ana z2 axe")).thenRejected("out-of-range");
        armed.when(command("attack Ana z2")).thenRejected("out-of-range");
    }

    @Test
    void plusOneDamageAddsToTheTargetAlone() {
        var tough = CLASSIC.toBuilder().zombieWoundLimit(9).build();
        var strong = given(tough, "award Ana 18; choose Ana plus-one-damage; give Ana baseball-bat");
        strong.when(command("attack Ana z1")).thenEvents(new ZombieHit("z1", "Ana", Option.none(), 2, 2, 3));
        strong.when(command("attack Ana z1 baseball-bat"))
                .thenEvents(new ZombieHit("z1", "Ana", BAT, 2, 2, 3), new ZombieSplashed("z2", "Ana", 1, 1));
    }

    @Test
    void theKillThatReachesYellowGivesTheExtraActionAtOnce() {
        given(CLASSIC, "award Ana 5; spend Ana; attack Ana z1")
                .when(command("attack Ana z1"))
                .thenEvents(
                        new ZombieHit("z1", "Ana", Option.none(), 1, 2, 0),
                        new ZombieKilled("z1", "Ana"),
                        new XpGained("Ana", 1, 6),
                        new LevelledUp("Ana", Level.YELLOW),
                        new SkillUnlocked("Ana", "plus-one-action"),
                        new GameLevelChanged(Level.BLUE, Level.YELLOW))
                .thenStateSatisfies(
                        state -> assertThat(ana(state).actionsLeft()).isEqualTo(1));
    }

    @Test
    void damageAndXpComeFromTheConfig() {
        var generous = CLASSIC.toBuilder().unarmedDamage(2).xpPerKill(4).build();
        assertThat(ana(given(generous, "attack Ana z1").state()).xp()).isEqualTo(4);
    }
}
