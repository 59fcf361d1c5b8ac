package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static games.referee.json.Edits.edit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Dice;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.json.tree.Node;
import games.referee.json.tree.Parser;
import games.referee.json.tree.Printer;
import io.vavr.control.Option;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavesTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();
    private static final String SAVE = Saves.write(Climb.GAME, MATCH);

    @Test
    void theFormatIsPinned() {
        assertThat(Saves.write(Climb.GAME, MATCH.keepingLast(1))).isEqualTo("""
                {"formatVersion":2,"kind":"save","ruleSet":"climb","revision":1,"config":{"goal":1000000,"dice":"1d6+0"},\
                "configKeys":["dice","goal","startedAt?"],\
                "snapshot":{"height":9,"flags":[{"height":5}]},"snapshotKeys":["camp?","flags","flags.height","height"],\
                "rng":"seeded:1663341875487337619","step":"6",\
                "historyLimit":1,"history":{"start":{"step":"5","rng":"seeded:8709371129873690750",\
                "snapshot":{"height":8,"flags":[{"height":5}]}},"commands":["roll"],\
                "keys":["camp?","flags","flags.height","height"],"fingerprints":[\
                {"step":"5","fingerprint":"3a0cb548107dbce5","hints":"a84f9e13"},\
                {"step":"6","fingerprint":"e791a5a483dde8d4","hints":"1a4f9e85"}]}}
                """);
    }

    @Test
    void aFingerprintIsTheHashThatTheManualDescribes() throws NoSuchAlgorithmException {
        String canonical = "{\"flags\":[{\"height\":5}],\"height\":9}\nseeded:1663341875487337619";
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(canonical.getBytes(StandardCharsets.UTF_8));

        assertThat(Fingerprints.of(Climb.GAME, MATCH)).isEqualTo(HexFormat.of().formatHex(hash, 0, 8));
    }

    @Test
    void spellingChangesNothing() {
        Node tree = Parser.parse(SAVE);
        String sorted = Printer.CANONICAL.print(tree);
        String windows = "\ufeff" + Printer.PRETTY.print(tree).replace("\n", "\r\n");

        for (String text : List.of(sorted, windows)) {
            assertSame(Saves.read(Climb.RULE_SET, text).get().match(), MATCH);
        }
    }

    @Test
    void keepsAnEmptyOptionThatTheDefaultConfigFills() {
        var timed = new Climb.Config(50, Dice.of("1d6"), Option.some(1L));
        var ruleSet = RuleSet.builder("climb", timed, Climb::new, Climb.RULE_SET.notation())
                .build();

        assertThat(Saves.read(ruleSet, SAVE).get().game().config()).isEqualTo(Climb.Config.STANDARD);
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MIN_VALUE, Long.MAX_VALUE})
    void extremeSeedsAreNeverBareNumbers(long seed) {
        String text = Saves.write(Climb.GAME, Climb.GAME.start(seed));

        assertThat(text).doesNotContainPattern("[:,\\[]-?\\d{10,}[,}\\]]");
        assertThat(Saves.read(Climb.RULE_SET, text).get().match().firstRng()).containsExactly(Rng.seeded(seed));
    }

    @Test
    void keepsTheScriptedFacesThatAreLeft() {
        var match = Match.start(Climb.GAME.rules(), Rng.faces(1, 6, 2))
                .play(Climb.Action.ROLL)
                .get();

        assertSame(
                Saves.read(Climb.RULE_SET, Saves.write(Climb.GAME, match)).get().match(), match);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "formatVersion":2  | "formatVersion":3,"x":0 | newer-format   | formatVersion            | newer format
            "formatVersion":2  | "formatVersion":0       | invalid-value  | formatVersion            | at least 1
            "formatVersion":2, | ``                      | wrong-kind     | ``                       | not a save
            "revision":1       | "revision":2            | newer-revision | revision                 | Upgrade
            "climb"            | "pig"                   | wrong-game     | ruleSet                  | 'pig', not 'climb'
            "goal":1000000     | "goal":0                | invalid-value  | config.goal              | but is 0
            "goal":1000000     | "gaol":5                | unknown-key    | config.gaol              | Did you mean 'goal'?
            "height":9         | "height":9000000        | invalid-value  | snapshot.height          | but is 9000000
            "height":9,        | ``                      | missing-key    | snapshot.height          | is missing
            "height":9         | "height":9,"height":9   | duplicate-key  | snapshot.height          | duplicate
            "height":5         | "height":-5             | invalid-value  | snapshot.flags[0].height | at least 0
            "height":5         | "height":null           | null-value     | snapshot.flags[0].height | null
            "step":"6",        | ``                      | missing-key    | step                     | is missing
            "step":"6"         | "step":"-6"             | invalid-value  | step                     | but is -6
            seeded:16          | seeded:x16              | invalid-value  | rng                      | is not an RNG
            "goal":1000000,    | ``                      | missing-key    | config.goal              | is missing
            """)
    void refusesWithThePlaceAndTheCause(String from, String to, String code, String path, String words) {
        assertRefused(Saves.read(Climb.RULE_SET, edit(SAVE, from, to)), code, path, words);
    }

    @Test
    void everyCutOffSaveIsRefusedAsSuch() {
        for (int length = 0; length < SAVE.strip().length(); length++) {
            String text = SAVE.substring(0, length);

            assertThat(Saves.read(Climb.RULE_SET, text).getLeft().code())
                    .as(text)
                    .isEqualTo("cut-off");
        }
    }

    @Test
    void aReplayIsNotASave() {
        assertRefused(Saves.read(Climb.RULE_SET, Replays.write(Climb.GAME, MATCH)), "wrong-kind", "kind", "a replay");
    }

    @Test
    void findsTheRuleSetInAList() {
        var other = RuleSet.builder("other", new Climb(Climb.Config.STANDARD), Climb.RULE_SET.notation())
                .build();

        assertThat(Saves.readAny(List.of(other, Climb.RULE_SET), SAVE)
                        .get()
                        .game()
                        .ruleSet())
                .isSameAs(Climb.RULE_SET);
        assertRefused(Saves.readAny(List.of(other), SAVE), "wrong-game", "ruleSet", "'climb', not 'other'");
    }

    @Test
    void aSnapshotThatTheHistoryDoesNotLeadToWinsOverIt() {
        var loaded = Saves.read(Climb.RULE_SET, edit(SAVE, "\"height\":9", "\"height\":50"))
                .get();

        assertThat(loaded.match().state().height()).isEqualTo(50);
        assertThat(loaded.match().step()).isEqualTo(6);
        assertThat(loaded.match().canUndo()).isFalse();
        assertThat(loaded.warnings().single().code()).isEqualTo("history-dropped");
        assertThat(loaded.warnings().single().message())
                .contains("without undo", "snapshot.height is 9, but was saved as 50");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ["roll",2]   | ["roll",0]    | invalid-value | history.commands[0] | at least 1
            ["roll",2]   | ["roll",null] | null-value    | history.commands[0] | a whole number
            "flag",      | 7,            | wrong-type    | history.commands[1] | a command
            "keys":      | "kyes":       | unknown-key   | history.kyes        | Did you mean 'keys'?
            "step":"0"   | "step":"-1"   | invalid-value | history.start.step  | but is -1
            "step":"0"   | "step":"1"    | invalid-value | history.start.snapshot | is needed
            """)
    void aDamagedHistoryCostsASaveOnlyItsUndo(String from, String to, String code, String path, String words) {
        var loaded = Saves.read(Climb.RULE_SET, edit(SAVE, from, to)).get();

        assertThat(loaded.match().state()).isEqualTo(MATCH.state());
        assertThat(loaded.match().canUndo()).isFalse();
        assertThat(loaded.warnings().single().code()).isEqualTo("history-dropped");
        assertThat(loaded.warnings().single().message()).contains(path, words);
        assertRefused(
                Replays.read(Climb.RULE_SET, edit(Replays.write(Climb.GAME, MATCH), from, to)), code, path, words);
    }

    @Test
    void soDoesANullHistory() {
        String text = SAVE.replaceFirst("\"history\":.*", "\"history\":null}");

        assertThat(Saves.read(Climb.RULE_SET, text).get().warnings().single().code())
                .isEqualTo("history-dropped");
    }

    @ParameterizedTest
    @ValueSource(longs = {Long.MAX_VALUE / 2, Long.MAX_VALUE - 2})
    void aGameThatLoadsCanBePlayedOnAndStoredAgain(long step) {
        String text = edit(Saves.write(Climb.GAME, MATCH.keepingNoHistory()), "\"6\"", "\"" + step + "\"");
        var match = Saves.read(Climb.RULE_SET, text)
                .get()
                .match()
                .keepingLast(1)
                .playAll(List.of(Climb.Action.ROLL, Climb.Action.FLAG))
                .get();

        assertSame(
                Saves.read(Climb.RULE_SET, Saves.write(Climb.GAME, match)).get().match(), match);
        assertSame(
                Replays.read(Climb.RULE_SET, Replays.write(Climb.GAME, match))
                        .get()
                        .match(),
                match);
    }

    @Test
    void neverWritesAStateThatWouldBeRefused() {
        var small = Climb.RULE_SET.game(new Climb.Config(3, Dice.of("1d6"), Option.none()));
        var byHand = Match.resume(new Climb(Climb.Config.STANDARD), MATCH.state(), MATCH.rng());

        assertThatThrownBy(() -> Saves.write(small, byHand))
                .isInstanceOf(JsonException.class)
                .hasMessage("snapshot.height: must be from 0 to 3, but is 9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"snapshot", "snapshotKeys", "rng", "step"})
    void aPositionBelongsInASaveAndOnlyThere(String key) {
        Node.Obj save = Parser.parse(SAVE).asObject();
        Node replay = Parser.parse(Replays.write(Climb.GAME, MATCH)).asObject().with(key, save.get(key));

        assertRefused(Saves.read(Climb.RULE_SET, Json.write(save.with(key, null))), "missing-key", key, "is missing");
        assertRefused(Replays.read(Climb.RULE_SET, Json.write(replay)), "invalid-value", key, "does not belong");
    }

    @Test
    void refusesANegativeHistoryLimit() {
        String text = edit(SAVE, "\"history\":", "\"historyLimit\":-1,\"history\":");

        assertRefused(Saves.read(Climb.RULE_SET, text), "invalid-value", "historyLimit", "at least 0");
    }

    @Test
    void fingerprintsAreEvenlySpacedFromTheEarliestStep() {
        var match =
                MATCH.playAll(Collections.nCopies(91, Climb.Action.ROLL)).get().keepingLast(96);

        assertThat(Saves.write(Climb.GAME, match))
                .containsSubsequence("[{\"step\":\"1\"", "{\"step\":\"4\"", "{\"step\":\"7\"", "{\"step\":\"97\"")
                .doesNotContain("{\"step\":\"2\"", "{\"step\":\"3\"");
    }
}
