package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.given;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideEvent.GameStarted;
import games.referee.zombicide.ZombicideEvent.SurvivorDied;
import games.referee.zombicide.play.History;
import games.referee.zombicide.text.HistoryText;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryTest {
    private static final long NOON = 1_709_208_000_000L;
    private static final ZombicideConfig TIMED =
            CLASSIC.toBuilder().startedAt(Option.some(NOON)).build();

    private static Object digest(ZombicideConfig config, String commands) {
        return ZombicideRules.ruleSet()
                .game(config)
                .digest(given(config, commands).state())
                .get();
    }

    @Test
    void theQueryTellsEachHappeningWithItsRound() {
        var state = given(TIMED, "search Ana; end-round; join Bo; award Bo 6; wound Bo 3; end-round; wound Ana 3")
                .state();
        assertThat(ZombicideRules.ruleSet()
                        .game(TIMED)
                        .query("history", state)
                        .get()
                        .lines())
                .containsExactly(
                        "Round 1: The game starts. (2024-02-29 12:00:00 UTC)",
                        "Round 1: Ana joins the game.",
                        "Round 1: Ana gains the baseball-bat, in hand.",
                        "Round 2: Bo joins the game.",
                        "Round 2: Bo reaches Yellow.",
                        "Round 2: Bo gains the skill plus-one-action.",
                        "Round 2: The game's level rises to Yellow.",
                        "Round 2: Bo takes 3 wounds, and has 3.",
                        "Round 2: Bo dies.",
                        "Round 2: The game's level falls to Blue.",
                        "Round 3: Ana takes 3 wounds, and has 3.",
                        "Round 3: Ana dies.",
                        "Round 3: No survivor is left. The game is lost.");
    }

    @Test
    void theTimeShowsInTheHistoryAndNowhereElse() {
        ZombicideRules timed = ZombicideRules.of(TIMED);
        ZombicideRules plain = ZombicideRules.standard();
        var withTime = timed.start(Rng.seeded(1));
        var without = plain.start(Rng.seeded(1));
        assertThat(withTime.state().history().head())
                .isEqualTo(new HistoryEntry(1, new GameStarted(), Option.some(NOON)));
        assertThat(withTime.events()).isEqualTo(without.events());
        assertThat(timed.view(withTime.state())).isEqualTo(plain.view(without.state()));
        assertThat(timed.snapshot(withTime.state())).isEqualTo(plain.snapshot(without.state()));
        assertThat(digest(TIMED, "")).isEqualTo(digest(CLASSIC, ""));
        assertThat(timed.restore(plain.snapshot(without.state()))).isEqualTo(withTime.state());
    }

    @ParameterizedTest
    @ValueSource(
            longs = {
                0,
                951_782_399_999L,
                951_782_400_000L,
                1_704_067_199_000L,
                1_790_849_410_000L,
                4_107_542_400_000L,
                253_402_300_799_999L
            })
    void datesAgreeWithTheJdk(long millis) {
        String iso = Instant.ofEpochSecond(millis / 1000).toString();
        assertThat(HistoryText.tell(List.of(new HistoryEntry(1, new GameStarted(), Option.some(millis)))))
                .endsWith("(" + iso.replace('T', ' ').replace("Z", " UTC)"));
    }

    @Test
    void gamesThatDifferOnlyInTheirPastHaveDifferentDigestsAndStates() {
        Seq<String> pasts = List.of(
                "give Ana axe; discard Ana axe; end-round",
                "give Ana food; discard Ana food; end-round",
                "end-round; give Ana axe; discard Ana axe",
                "wound Ana; heal Ana; end-round",
                "wound Ana 2; heal Ana 2; end-round");
        assertThat(pasts.map(past -> digest(COMPANION, past))).doesNotHaveDuplicates();
        assertThat(pasts.tail().map(past -> given(COMPANION, past).state()))
                .doesNotContain(given(COMPANION, pasts.head()).state());
    }

    /** Stored replays hold fingerprints of this value, so it may never change. */
    @Test
    void theDigestIsPinned() {
        String story = "give Ana axe; join Bo; award Bo 6; wound Bo 3; end-round;";
        assertThat(given(COMPANION, story + "award Ana 150")
                        .state()
                        .world
                        .history()
                        .digest())
                .isEqualTo(8693878527364200715L);
        assertThat(given(COMPANION, story + "wound Ana 3")
                        .state()
                        .world
                        .history()
                        .digest())
                .isEqualTo(-705837943010651259L);
    }

    @Test
    void aHundredThousandEntriesCompareHashPrintAndRestore() {
        ZombicideRules rules = ZombicideRules.of(COMPANION);
        var match = Match.start(rules, 1).keepingNoHistory();
        for (int i = 0; i < 100_000; i++) {
            match = match.play(new Wound("Ana", 1))
                    .get()
                    .play(new Heal("Ana", 1))
                    .get();
        }
        ZombicideState copy = rules.restore(rules.snapshot(match.state()));
        assertThat(copy).isEqualTo(match.state()).hasSameHashCodeAs(match.state());
        assertThat(copy.toString()).endsWith("history=100002 entries]");
    }

    @Test
    void historiesWhoseDigestsCollideAreStillToldApart() {
        // These two names have the same String hash.
        History one = History.EMPTY.after(1, new SurvivorDied("Aa"), Option.none());
        assertThat(History.EMPTY.after(1, new SurvivorDied("BB"), Option.none()))
                .hasSameHashCodeAs(one)
                .isNotEqualTo(one)
                .doesNotHaveSameHashCodeAs(History.EMPTY);
    }
}
