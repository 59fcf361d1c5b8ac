package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.battleWreck;
import static games.referee.galaxy.Positions.command;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.given;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Status;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostActionsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "damage ship 7|Your ship takes 7 damage. You have 43 health left.",
                "damage enemy 0|The enemy takes 0 damage. It has 9 health left.",
                "damage enemy 9|The enemy takes 9 damage. It has 0 health left. The Patrol Spaceship is destroyed."
                        + " Its wreck holds a reactor.",
                "repair 3|Repairs restore 3 health. You have 53.",
                "repair 2147483647|Repairs restore 50 health. You have 100.",
                "give reactor|You receive a reactor.",
                "take crystal|You lose a crystal.",
                "set-stat luck 7|Your luck is now 7.",
                "set-stat strength 2147483647|Your strength is now 10.",
                "set-stat armor -3|Your armor is now 1."
            })
    void drawsNoFireAndStopsAtTheCaps(String line, String told) {
        var result = given(in(Galaxy.SPIRAL, scout(50, CRYSTAL), patrol(9))).when(command(line));

        assertThat(result.events().map(GalaxyNarrator.INSTANCE::narrate).mkString(" "))
                .isEqualTo(told);
        assertThat(GalaxyNotation.INSTANCE.format(command(line))).isEqualTo(line);
    }

    @Test
    void changesTheShipWithinTheConfigsOwnCaps() {
        var ship = given(GalaxyConfig.builder().maxStat(7).luckDie(12).build(), home(scout(50, CRYSTAL, CRYSTAL)))
                .after(command("set-stat armour 9"), command("set-stat luck 99"), command("set-stat strength 2"))
                .after(command("give reactor"), command("take crystal"), command("repair 5"), command("damage ship 1"))
                .state()
                .ship();

        assertThat(ship).isEqualTo(Ship.of(2, 7, 12, 54, CRYSTAL, REACTOR));
    }

    @ParameterizedTest
    @CsvSource({
        "damage enemy 1,already-wrecked",
        "damage ship -1,bad-amount",
        "repair -1,bad-amount",
        "give reactor,hold-full",
        "take reactor,not-in-hold"
    })
    void isRejected(String line, String code) {
        given(in(Galaxy.XENO, scout(50, CRYSTAL, CRYSTAL, CRYSTAL), battleWreck()))
                .when(command(line))
                .thenRejected(code);
    }

    @ParameterizedTest
    @CsvSource({
        "damage 5,damage ship|enemy N",
        "damage me 5,Unknown target",
        "repair 2147483648,whole number",
        "set-stat health 5,Unknown stat",
        "end drawn,end won|lost",
        "give reactor 2,give crystal|reactor"
    })
    void aWrongSpellingIsExplained(String line, String why) {
        assertThat(GalaxyNotation.INSTANCE.parse(line).getLeft().message()).contains(why);
    }

    @Test
    void damageCanWinOrLose() {
        given(in(Galaxy.ISOP, scout(5), executor(100)))
                .when(command("damage enemy 2147483647"))
                .thenStatus(Status.WON);
        given(GalaxyConfig.oneLife(), home(scout(5)))
                .when(command("damage ship 6"))
                .thenEvents(
                        new GalaxyEvent.Damaged(Target.SHIP, 6, 0),
                        new GalaxyEvent.ShipLost(),
                        new GalaxyEvent.GameLost())
                .thenStatus(Status.LOST);
        assertThat(given(in(Galaxy.SPIRAL, scout(5), patrol(9)))
                        .when(command("damage ship 5"))
                        .events())
                .contains(new GalaxyEvent.ShipDestroyed(EnemyKind.PATROL), new GalaxyEvent.Restarted());
    }

    @Test
    void anEndedGameStaysAsItWasAndIsSaved() {
        var lost = given(home(scout(50))).when(command("end lost")).thenStatus(Status.LOST);
        var won = given(home(scout(50))).when(command("end won")).thenEvents(new GalaxyEvent.GameWon());

        assertThat(lost.state().ship()).isEqualTo(scout(50));
        assertThat(RULES.status(RULES.restore(RULES.snapshot(won.state())))).isEqualTo(Status.WON);
        won.and().when(command("end lost")).thenRejected("game-over");
        assertThatThrownBy(() -> RULES.restore(in(Galaxy.ISOP, scout(5), executor(0)).toBuilder()
                        .declaredWon(Option.some(false))
                        .build()))
                .hasMessageContaining("declaredWon");
    }
}
