package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static games.referee.json.Edits.edit;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.core.Step;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Files from an earlier release, read by a later one. */
class UpgradesTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();
    private static final String SAVE = Saves.write(Climb.GAME, MATCH);
    private static final String REPLAY = Replays.write(Climb.GAME, MATCH);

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
    void aFileGoesThroughEachMigrationAfterItsOwnVersion() {
        Format third = new Format(List.of(rename("dice", "luck"), rename("luck", "rng")));
        String first = edit(SAVE, "\"rng\"", "\"dice\"");
        String second = edit(edit(SAVE, "\"rng\"", "\"luck\""), "\"formatVersion\":1", "\"formatVersion\":2");
        String latest = edit(SAVE, "\"formatVersion\":1", "\"formatVersion\":3");

        for (String text : List.of(first, second, latest)) {
            assertSame(Saves.read(third, Climb.RULE_SET, Source.of(text)).get().match(), MATCH);
        }
        assertRefused(Saves.read(Climb.RULE_SET, first), "unknown-key", "dice", "unknown");
        assertRefused(
                Saves.read(Climb.RULE_SET, latest),
                "newer-format",
                "formatVersion",
                "is 3, a newer format version than 1");
    }

    private static UnaryOperator<Node.Obj> rename(String from, String to) {
        return document -> document.with(to, document.entries().get(from)).with(from, null);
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

        assertThat(Fingerprints.of(digested.game(), MATCH))
                .isEqualTo(Fingerprints.hash(Source.of("{\"height\":9}").parse(), MATCH.rng()));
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
    void aNewConfigKeyTakesItsDefault() {
        var loaded = Saves.read(Climb.RULE_SET, edit(SAVE, ",\"dice\":\"1d6+0\"", ""))
                .get();

        assertThat(loaded.game().config()).isEqualTo(Climb.Config.STANDARD);
        assertSame(loaded.match(), MATCH);
    }
}
