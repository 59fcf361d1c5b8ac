package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static games.referee.json.Edits.edit;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import games.referee.json.documents.StoredFingerprint;
import games.referee.json.tree.Parser;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Files from an earlier release, read by a later one. */
class UpgradesTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();
    private static final String SAVE = Saves.write(Climb.GAME, MATCH);
    private static final String REPLAY = Replays.write(Climb.GAME, MATCH);

    private static final String FORMAT_1 = """
            {"formatVersion":1,"kind":"save","ruleSet":"climb","revision":1,"config":{"goal":1000000,"dice":"1d6+0"},\
            "snapshot":{"height":9,"flags":[{"height":5}]},"snapshotKeys":["camp","flags","flags.height","height"],\
            "rng":"seeded:1663341875487337619","step":"6",\
            "historyLimit":1,"history":{"start":{"step":"5","rng":"seeded:8709371129873690750",\
            "snapshot":{"height":8,"flags":[{"height":5}]}},"commands":["roll"],\
            "keys":["camp","flags","flags.height","height"],"fingerprints":[\
            {"step":"5","fingerprint":"3a0cb548107dbce5","hints":"a84f9e13"},\
            {"step":"6","fingerprint":"e791a5a483dde8d4","hints":"1a4f9e85"}]}}
            """;

    /** Revision 2, in which a flag is planted one higher. */
    private static final RuleSet<Climb.Config, Climb.State, Climb.Action, Climb.Event> MENDED =
            Climb.ruleSet(2, config -> new Climb(config) {
                @Override
                protected State resolve(State state, Action action, Step<Event> step) {
                    return action == Action.FLAG
                            ? new State(
                                    state.height(), state.flags().append(new Flag(state.height() + 1)), state.camp())
                            : super.resolve(state, action, step);
                }
            });

    record WiderFlag(int height, Option<Boolean> isOdd) {}

    record WiderSnapshot(Option<Integer> toGo, int height, Seq<WiderFlag> flags, Option<Position> camp) {}

    /** The same rules, with new snapshot keys at two depths whose values change in play. */
    private static final RuleSet<Climb.Config, Climb.State, Climb.Action, Climb.Event> WIDER = RuleSet.builder(
                    "climb", Climb.Config.STANDARD, Climb::new, Climb.RULE_SET.notation())
            .snapshot(
                    WiderSnapshot.class,
                    (rules, state) -> new WiderSnapshot(
                            Option.some(100 - state.height()),
                            state.height(),
                            state.flags()
                                    .map(flag -> new WiderFlag(flag.height(), Option.some(flag.height() % 2 == 1))),
                            state.camp()),
                    (rules, wide) -> new Climb.State(
                            wide.height, wide.flags.map(flag -> new Climb.Flag(flag.height)), wide.camp))
            .build();

    @Test
    void aFileOfFormat1IsMigrated() {
        var loaded = Saves.read(Climb.RULE_SET, FORMAT_1).get();

        assertSame(loaded.match(), MATCH.keepingLast(1));
        assertThat(loaded.warnings()).isEmpty();
        assertSame(Replays.read(WIDER, FORMAT_1).get().match(), MATCH.keepingLast(1));
    }

    /** The test resources list {@code goal} as a key of format 1, and so {@code dice} passes for a later one. */
    @Test
    void aRuleSetCanListTheConfigKeysOfFormat1() {
        assertRefused(
                Saves.read(Climb.RULE_SET, edit(FORMAT_1, "\"goal\":1000000,", "")),
                "missing-key",
                "config.goal",
                "is missing");
        assertThat(Saves.read(Climb.RULE_SET, edit(FORMAT_1, ",\"dice\":\"1d6+0\"", ""))
                        .get()
                        .game()
                        .config())
                .isEqualTo(Climb.Config.STANDARD);
    }

    @Test
    void aMendedRuleCostsASaveOnlyItsUndo() {
        var loaded = Saves.read(MENDED, SAVE).get();

        assertThat(loaded.match().state()).isEqualTo(MATCH.state());
        assertThat(loaded.match().rng()).isEqualTo(MATCH.rng());
        assertThat(loaded.match().canUndo()).isFalse();
        assertThat(loaded.warnings().single().step()).containsExactly(3L);
        assertThat(loaded.warnings().single().message()).contains("without undo", "under revision 1");
    }

    @Test
    void aMendedRuleShowsInAReplay() {
        JsonProblem problem =
                assertRefused(Replays.read(MENDED, REPLAY), "replay-mismatch", "history.commands[1]", "step 3, 'flag'");

        assertThat(problem.reason()).contains("What differs: flags (now a list of 1).", "this is revision 2");
    }

    @Test
    void aReplayThatTheMendDoesNotTouchStillVerifies() {
        String early = Replays.write(
                Climb.GAME, Climb.GAME.start(1).play(Climb.Action.ROLL).get());

        assertThat(Replays.read(MENDED, early).get().warnings().map(JsonProblem::code))
                .containsExactly("older-revision");
    }

    @Test
    void oldFingerprintsSurviveNewSnapshotKeys() {
        assertThat(Fingerprints.of(WIDER.game(), MATCH)).isNotEqualTo(Fingerprints.of(Climb.GAME, MATCH));
        assertSame(Replays.read(WIDER, REPLAY).get().match(), MATCH);
        assertSame(Replays.read(WIDER, SAVE).get().match(), MATCH);
        assertSame(Saves.read(WIDER, SAVE).get().match(), MATCH);
    }

    @Test
    void aDigestStandsInForTheSnapshotAndLeavesOlderReplaysAlone() {
        var digested = RuleSet.builder("climb", Climb.Config.STANDARD, Climb::new, Climb.RULE_SET.notation())
                .digest((rules, state) -> new Climb.Flag(state.height()))
                .build();
        String replay = Replays.write(digested.game(), MATCH);

        assertThat(replay).contains("\"digest\":true");

        assertThat(Fingerprints.of(digested.game(), MATCH))
                .isEqualTo(StoredFingerprint.hash(Parser.parse("{\"height\":9}"), MATCH.rng()));
        assertSame(Replays.read(digested, replay).get().match(), MATCH);
        assertSame(Replays.read(digested, REPLAY).get().match(), MATCH);
        assertRefused(
                Replays.read(digested, edit(replay, "\"flag\"", "\"roll\"")),
                "replay-mismatch",
                "history.commands[1]",
                "height (now 8)");
    }

    @Test
    void aSnapshotKeyTakesItsDefaultOnlyIfTheFileNeverHadIt() {
        var built = RuleSet.builder("climb", Climb.Config.STANDARD, Climb::new, Climb.RULE_SET.notation())
                .snapshot(
                        Party.class,
                        (rules, state) -> Party.builder().high(state.height()).build(),
                        (rules, party) -> new Climb.State(party.high(), Vector.empty(), Option.none()))
                .build();
        String lost = edit(Saves.write(built.game(), MATCH.keepingNoHistory()), "\"high\":9,", "");
        String older = edit(lost, "\"high\",", "");

        assertRefused(Saves.read(built, lost), "missing-key", "snapshot.high", "is missing");
        assertThat(Saves.read(built, older).get().match().state().height()).isEqualTo(5);
    }

    @Test
    void aConfigKeyTakesItsDefaultOnlyIfTheFileNeverHadIt() {
        for (String text : List.of(SAVE, REPLAY)) {
            String lost = edit(text, ",\"dice\":\"1d6+0\"", "");
            var older =
                    Replays.read(Climb.RULE_SET, edit(lost, "\"dice\",", "")).get();

            assertRefused(Replays.read(Climb.RULE_SET, lost), "missing-key", "config.dice", "is missing");
            assertThat(older.game().config()).isEqualTo(Climb.Config.STANDARD);
            assertThat(older.warnings()).isEmpty();
            assertSame(older.match(), MATCH);
        }
    }

    @Test
    void anOldFileCanKeepTheOldBehaviourWhenTheDefaultChanges() {
        var bolder = new Climb.Config(50, Dice.of("1d20"), Option.none());
        var later = RuleSet.builder("climb", bolder, Climb::new, Climb.RULE_SET.notation())
                .storedDefaults(Climb.Config.STANDARD)
                .build();

        assertSame(
                Replays.read(later, edit(FORMAT_1, ",\"dice\":\"1d6+0\"", ""))
                        .get()
                        .match(),
                MATCH.keepingLast(1));
    }

    @Test
    void aLostOptionIsNotTakenForAnEmptyOne() {
        var timed = Climb.RULE_SET.game(new Climb.Config(50, Dice.of("1d6"), Option.some(7L)));
        String save =
                Saves.write(timed, timed.start(1).play(Climb.Action.REST).get().keepingNoHistory());

        assertRefused(
                Saves.read(Climb.RULE_SET, edit(save, ",\"startedAt\":\"7\"", "")),
                "missing-key",
                "config.startedAt",
                "is missing");
        assertRefused(
                Saves.read(Climb.RULE_SET, save.replaceFirst(",\"camp\":\\{.*?}", "")),
                "missing-key",
                "snapshot.camp",
                "is missing");
    }

    @Test
    void aConfigKeyIsMissedAtAnyDepth() {
        var party = RuleSet.builder(
                        "party",
                        Party.builder().build(),
                        any -> new Climb(Climb.Config.STANDARD),
                        Climb.RULE_SET.notation())
                .build();
        String save = Saves.write(party.game(), party.game().start(1));

        assertRefused(
                Saves.read(party, edit(save, "\"hp\":7,", "")), "missing-key", "config.guards.up.hp", "is missing");
        assertRefused(
                Saves.read(party, edit(save, "\"type\":\"reach\",", "")),
                "missing-key",
                "config.goal.type",
                "is missing");
    }

    record Kit(Map<Integer, String> slots, Set<String> tags, Seq<WiderFlag> flags) {}

    @Test
    void aStoredMapGainsNoEntryAndAnOptionIsMissedInAList() {
        Kit usual = new Kit(Map.of(1, "rope", 2, "axe"), Set.of(), Vector.of(new WiderFlag(1, Option.none())));
        Kit own = new Kit(Map.of(2, "axe"), Set.of("light"), Vector.of(new WiderFlag(1, Option.some(true))));
        var kitted = RuleSet.builder("kit", usual, any -> new Climb(Climb.Config.STANDARD), Climb.RULE_SET.notation())
                .build();
        String save = Saves.write(kitted.game(own), kitted.game(own).start(1));

        assertThat(Saves.read(kitted, save).get().game().config()).isEqualTo(own);
        assertThat(Configs.read(usual, "{}")).containsExactly(usual);
        assertRefused(
                Saves.read(kitted, edit(save, ",\"isOdd\":true", "")),
                "missing-key",
                "config.flags[0].isOdd",
                "is missing");
    }
}
