package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static games.referee.json.Edits.edit;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplaysTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();
    private static final String REPLAY = Replays.write(Climb.GAME, MATCH);

    @Test
    void showsEachStepOfAReplayOrASave() {
        for (String text : List.of(REPLAY, Saves.write(Climb.GAME, MATCH))) {
            Replay<?, ?, ?, ?> replay =
                    Replays.openAny(List.of(Climb.RULE_SET), text).get();
            List<String> seen = new ArrayList<>();

            var end = replay.verify((action, match) -> seen.add(match.step() + " " + action))
                    .get();

            assertThat(replay.steps()).isEqualTo(6);
            assertThat(replay.start().step()).isZero();
            assertThat(seen).containsExactly("1 ROLL", "2 ROLL", "3 FLAG", "4 REST", "5 ROLL", "6 ROLL");
            assertSame(end.match(), MATCH);
        }
    }

    @Test
    void namesTheFirstStepThatDiffersWithItsCommandAndKeys() {
        var replay = Replays.open(Climb.RULE_SET, edit(REPLAY, "\"flag\"", "\"roll\""))
                .get();
        List<Climb.Action> seen = new ArrayList<>();

        JsonProblem problem = assertRefused(
                replay.verify((action, match) -> seen.add(action)),
                "replay-mismatch",
                "history.commands[1]",
                "step 3, 'roll'");

        assertThat(problem.step()).containsExactly(3L);
        assertThat(problem.reason())
                .contains("the RNG (now", "flags (now a list of 0), height (now 8)")
                .doesNotContain("camp", "last matched");
        assertThat(seen).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "flag"             | "fly"         | history.commands[1] | step 3, 'fly': it is refused
            "seeded:42"        | "seeded:43"   | history.start       | step 0, the start
            "rest",["roll",2]] | "rest"]       | history.commands    | commands have been added or lost
            ["roll",2]]        | ["roll",3]]   | history.commands    | commands have been added or lost
            """)
    void noticesAnEdit(String from, String to, String path, String words) {
        assertRefused(Replays.read(Climb.RULE_SET, edit(REPLAY, from, to)), "replay-mismatch", path, words);
    }

    @Test
    void scriptedDiceThatRunOutAreAMismatch() {
        var match = Match.start(Climb.GAME.rules(), Rng.faces(1))
                .play(Climb.Action.REST)
                .get();
        String text = edit(Replays.write(Climb.GAME, match), "\"rest\"", "\"roll\"");

        assertRefused(Replays.read(Climb.RULE_SET, text), "replay-mismatch", "history.commands[0]", "step 1");
    }

    @Test
    void aSaveIsAlsoCheckedAgainstItsSnapshot() {
        String text = edit(Saves.write(Climb.GAME, MATCH), "\"height\":5", "\"height\":4");

        assertRefused(
                Replays.read(Climb.RULE_SET, text), "replay-mismatch", "history", "snapshot.flags[0].height is 5");
    }

    @Test
    void aSaveWithNoHistoryCannotBeReplayed() {
        assertRefused(
                Replays.read(Climb.RULE_SET, Saves.write(Climb.GAME, MATCH.keepingNoHistory())),
                "no-history",
                "",
                "no history");
    }

    @Test
    void aLongGameStaysSmallAndTellsWhereItLastMatched() {
        var match =
                MATCH.playAll(Collections.nCopies(49_994, Climb.Action.ROLL)).get();
        String text = Replays.write(Climb.GAME, match);

        assertThat(text).hasSizeLessThan(40_000);
        assertRefused(
                Replays.read(
                        Climb.RULE_SET, edit(text, "[\"roll\",49996]", "[\"roll\",250],\"flag\",[\"roll\",49745]")),
                "replay-mismatch",
                "history.commands[5]",
                "It last matched at step 200.");
    }
}
