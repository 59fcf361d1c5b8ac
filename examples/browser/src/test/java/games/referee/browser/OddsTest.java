package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OddsTest {
    private static Table dungeon(String level) {
        Setup setup = new Setup("dungeon", "standard", "1");
        setup.level("level.txt", level.getBytes(UTF_8));
        return setup.start();
    }

    private static String answer(String label, String fraction) {
        return "{\"label\":\"" + label + "\",\"fraction\":\"" + fraction + "\"";
    }

    @Test
    void aBlowAtARatHasItsKnownOdds() {
        assertThat(dungeon("#@r#").odds("right"))
                .containsSubsequence(
                        answer("No damage", "5/54"), answer("Kills it", "5/108"), answer("No damage", "5/8"));
    }

    @Test
    void whatIsOutOfSightChangesNothingThatThePageIsGiven() {
        Table quiet = dungeon("#@r      #    #");
        Table crowded = dungeon("#@r    zz$rsr>#");
        assertThat(crowded.frame()).isEqualTo(quiet.frame());
        for (String command : new String[] {"up", "down", "left", "right", "wait"}) {
            assertThat(crowded.odds(command)).isEqualTo(quiet.odds(command));
        }
    }

    @Test
    void twoZombiesAtBlueEachHitThreeTimesInTen() {
        Table table = new Setup("zombicide", "classic", "1").start();
        assertThat(table.odds("end-round"))
                .contains(answer("Unhurt", "49/100"), answer("1 wound", "21/50"), answer("2 wounds", "9/100"));
        assertThat(table.odds("search Ana")).contains(answer("first aid kit", "1/7"));
    }

    @Test
    void aHordeIsTooDear() {
        Setup setup = new Setup("zombicide", "classic", "1");
        setup.survivors("A,B,C,D");
        assertThat(setup.start().odds("end-round")).isEqualTo("{\"refused\":\"too-many-branches\"}");
    }
}
