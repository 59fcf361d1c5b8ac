package games.referee.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The figures that the odds panel is given. */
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
    void aWholeTurnAgainstARatHasItsKnownOdds() {
        assertThat(dungeon("#@r#").thoroughOdds("right")).contains(answer("Killed", "6947/46656"));
    }

    @Test
    void thePlainSceneListsNumbersInTheirOrder() {
        assertThat(new Setup(
                                "dice-battle",
                                Games.find("dice-battle").get().modes().head(),
                                "1")
                        .start()
                        .thoroughOdds("attack"))
                .containsSubsequence("Afterwards: attackers", answer("8", "2275/7776"), answer("10", "1445/3888"));
    }

    @Test
    void aMobIsEstimatedAndSaysSo() {
        assertThat(dungeon("zzz\nz@z\nzzz").odds("wait")).containsPattern("\"trials\":[1-9]");
    }

    @Test
    void aTrapTakesTwoDice() {
        assertThat(dungeon("#@^>#").odds("right"))
                .contains(answer("−1 to −4 HP", "1/6"), answer("−5 to −8 HP", "5/9"), answer("−9 to −12 HP", "5/18"));
    }

    @Test
    void everyTurnOfGeneratedAndModdedDungeonsHasAnAnswer() {
        for (String game : new String[] {"dungeon", "slime-dungeon"}) {
            Table table = new Setup(game, "generated", "1").start();
            int asked = 0;
            for (int turn = 0; turn < 1000 && asked < 25; turn++) {
                String odds = table.odds("left");
                assertThat(odds).startsWith("{\"questions\"");
                asked += odds.contains("whole turn") ? 1 : 0;
                table.playBot();
            }
            assertThat(asked).as(game).isEqualTo(25);
        }
    }

    @Test
    void whatIsOutOfSightChangesNothingThatThePageIsGiven() {
        Table quiet = dungeon("#@r      #    #");
        Table crowded = dungeon("#@r    zz$rsr>#");
        assertThat(crowded.frame()).isEqualTo(quiet.frame());
        for (String command : new String[] {"up", "down", "left", "right", "wait"}) {
            assertThat(crowded.thoroughOdds(command)).isEqualTo(quiet.thoroughOdds(command));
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
    void aHordeIsCountedExactly() {
        Setup setup = new Setup("zombicide", "classic", "1");
        setup.survivors("A,B,C,D");
        assertThat(setup.start().thoroughOdds("end-round")).contains("\"title\":\"D\",\"trials\":0");
    }
}
