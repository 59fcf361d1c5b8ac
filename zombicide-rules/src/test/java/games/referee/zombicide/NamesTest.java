package games.referee.zombicide;

import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import games.referee.json.Replays;
import games.referee.json.Saves;
import games.referee.zombicide.ZombicideAction.Join;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideEvent.SurvivorJoined;
import games.referee.zombicide.ZombicideEvent.SurvivorWounded;
import games.referee.zombicide.ZombicideRejection.DuplicateName;
import games.referee.zombicide.config.Spelling;
import java.nio.file.Path;
import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final int LAST_WITH_PARTS = 0x2fa20;
    private static final String ONE = "\u00c5sa";
    private static final String TWO = "A\u030asa";

    @ParameterizedTest
    @CsvSource({
        "\u00c5sa, a\u030aSA",
        "Vi\u1ec7t, Vie\u0302\u0323t", // Marks in either order
        "\ubbfc\uc11c, \u1106\u1175\u11ab\u1109\u1165", // Hangul syllables and their letters
        "\u304c, \u304b\u3099",
        "\u0130lkay, I\u0307LKAY",
        "Bo Ek, B\u00ado \u200b Ek\ufe0f",
        "\ud801\udd70, \ud801\udd97" // Vithkuqi, whose cases JDK 17 does not know
    })
    void namesThatLookTheSameAreOneName(String name, String twin) {
        var game = given(party(COMPANION, name), "");
        game.when(new Join(twin)).thenRejected(new DuplicateName(name));
        game.when(new Wound(twin, 1)).thenEvents(new SurvivorWounded(name, 1, 1));
        assertInvalid(() -> party(COMPANION, name, twin), "survivors[1]: the name");
    }

    @ParameterizedTest
    @CsvSource({"\u00c5sa, Asa", "\u00c5sa, \u00c4sa", "a\u0301\u0308, a\u0308\u0301", "\u017ca, za", "Bo Ek, BoEk"})
    void namesThatLookDifferentAreTwo(String name, String other) {
        given(party(COMPANION, name), "").when(new Join(other)).thenEvents(new SurvivorJoined(other, "street"));
    }

    @Test
    void whereLookalikesAreAllowedEachAnswersToItsOwnSpellingInAnyCase() {
        var game = given(party(COMPANION.toBuilder().lookalikeNames(true).build(), ONE), "join " + TWO);
        game.when(new Wound("\u00e5SA", 1)).thenEvents(new SurvivorWounded(ONE, 1, 1));
        game.when(new Wound("a\u030aSA", 1)).thenEvents(new SurvivorWounded(TWO, 1, 1));
        game.when(new Join("a\u030aSA")).thenRejected(new DuplicateName(TWO));
        var strict = ZombicideRules.of(COMPANION);
        assertThat(strict.restore(strict.snapshot(game.state())).survivors().map(Survivor::name))
                .containsExactly(ONE, TWO);
    }

    @Test
    void aSaveAndAReplayFromTheFirstReleaseKeepTheirLookalikes() {
        Path stored = Path.of("src/test/resources/stored");
        var save = Saves.read(ZombicideRules.ruleSet(), stored.resolve("lookalikes-0.1.0.save.json"))
                .get();
        var replay = Replays.read(ZombicideRules.ruleSet(), stored.resolve("lookalikes-0.1.0.replay.json"))
                .get();
        assertThat(save.warnings()).isEmpty();
        assertThat(replay.match().state()).isEqualTo(save.match().state());
        assertThat(save.match().state().survivors().map(Survivor::wounds)).containsExactly(1, 0, 0, 2);
        var again = Saves.read(ZombicideRules.ruleSet(), Saves.write(save.game(), save.match()))
                .get();
        assertThat(again.warnings()).isEmpty();
    }

    /** JDK 17 knows just Unicode 13, and JDK 25 the newer letters too. A later one knows more than names do. */
    @Test
    void everyCharacterComesApartAndLosesItsCaseAsTheJdkSays() {
        int jdk = Runtime.version().feature();
        assumeTrue(jdk <= 25);
        int checked = 0;
        for (int c = '!'; c < LAST_WITH_PARTS; c++) {
            String name =
                    jdk == 17 && Character.getType(c) != Character.OTHER_LETTER ? amongMarks(c) : Character.toString(c);
            String expected = lower(Normalizer.normalize(name, Normalizer.Form.NFD));
            boolean shows = !Spelling.look(Character.toString(c)).isEmpty();
            if (Character.isDefined(c)
                    && !expected.equals(name)
                    && shows
                    && lower(Character.toString(c)).charAt(0) != 'i') {
                assertThat(Spelling.look(name)).as("U+%X", c).isEqualTo(expected);
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(14_000);
    }

    /** Stored games rest on this, so the sum is the same on every JDK and in every release. */
    @Test
    void noSpellingChanges() {
        int sum = 0;
        for (int c = 0; c < LAST_WITH_PARTS; c++) {
            sum = 31 * sum + Spelling.look(amongMarks(c)).hashCode();
        }
        assertThat(sum).isEqualTo(-324861372);
    }

    /** Marks of other classes around a mark show where it sorts. */
    private static String amongMarks(int c) {
        return "x\u0301" + Character.toString(c) + "\u0334";
    }

    /** The iota under a Greek letter stays a mark. */
    private static String lower(String text) {
        StringBuilder lower = new StringBuilder();
        text.codePoints()
                .forEach(c -> lower.appendCodePoint(c == 0x345 ? c : Character.toLowerCase(Character.toUpperCase(c))));
        return lower.toString();
    }
}
