package games.referee.galaxy;

import static games.referee.galaxy.Cargo.CRYSTAL;
import static games.referee.galaxy.Cargo.REACTOR;
import static games.referee.galaxy.Positions.RULES;
import static games.referee.galaxy.Positions.executor;
import static games.referee.galaxy.Positions.home;
import static games.referee.galaxy.Positions.in;
import static games.referee.galaxy.Positions.patrol;
import static games.referee.galaxy.Positions.scout;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Reply;
import games.referee.core.Rng;
import games.referee.testkit.Golden;
import io.vavr.collection.List;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
    private static Reply<GalaxyState, GalaxyAction, GalaxyEvent> type(GalaxySnapshot position, String line) {
        return RULES.console().respond(Match.resume(RULES, RULES.restore(position), Rng.seeded(7)), line);
    }

    @Test
    void queriesAnswerAndChangeNothing() {
        var position = in(Galaxy.SPIRAL, scout(60, REACTOR, CRYSTAL), patrol(30));
        assertThat(type(position, "STATS").text()).contains("60/100", "[ 🔋 🔮 _ ]");
        assertThat(type(position, "whereami").text()).contains("Spiral", "Patrol Spaceship", "5 in 10 for 13");
        assertThat(List.of("help", "stats", "whereami", "exit"))
                .allMatch(line -> type(position, line).match().step() == 0);
        assertThat(type(position, "exit").exit()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "warp|Unknown command 'warp'.",
                "atack|Unknown command 'atack'. Did you mean 'attack'?",
                "set-galaxy Andromdea|Unknown galaxy 'Andromdea'. Did you mean 'andromeda'?",
                "set-galaxy milky-way|Unknown galaxy 'milky-way'. Choose home, andromeda, spiral, pegasus, shiar, xeno or isop.",
                "set-galaxy Milky Way|Unknown galaxy 'Milky Way'. Choose home, andromeda, spiral, pegasus, shiar, xeno or isop.",
                "set-galaxy|Write it as: set-galaxy NAME.",
                "attack now|Write it as: attack.",
                "attack it now|Write it as: attack.",
                "buy luck|Luck is not for sale. Choose strength, armor or reactor."
            })
    void whatIsUnknownIsNamed(String line, String reply) {
        assertThat(type(home(scout(100)), line).text()).isEqualTo(reply);
    }

    @Test
    void aSpaceDoesForAHyphen() {
        assertThat(Positions.command("set galaxy isop")).isEqualTo(new GalaxyAction.Jump(Galaxy.ISOP));
        assertThat(Positions.command("apply reactor")).isEqualTo(new GalaxyAction.ApplyReactor());
    }

    @Test
    void homeAnswersToTheNameThatTheGameGivesIt() {
        assertThat(type(in(Galaxy.SPIRAL, scout(60), patrol(30)), "set-galaxy Home  Galaxy")
                        .text())
                .isEqualTo("You jump to Home Galaxy.");
    }

    @Test
    void restartAfterAnEndingStartsANewMatchOnTheSameStream() {
        var reply = type(in(Galaxy.ISOP, scout(9), executor(0)), "restart");
        assertThat(reply.match().state()).isEqualTo(RULES.restore(home(scout(100))));
        assertThat(reply.match().rng()).isEqualTo(Rng.seeded(7));
    }

    @Test
    void aWholeGameReadsAsStored() {
        Golden.of(
                        GalaxyRules.ruleSet()
                                .game(GalaxyConfig.oneLife().toBuilder()
                                        .firstShip(Ship.of(9, 9, 7, 100))
                                        .build()),
                        1)
                .commands("whereami", "attack", "set-galaxy xeno", "whereami", "restart")
                .playedBy("careful", 5_000)
                .commands("whereami", "stats")
                .check(Path.of("src/test/resources/golden/one-life.txt"));
    }
}
