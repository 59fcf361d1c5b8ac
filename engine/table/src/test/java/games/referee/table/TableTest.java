package games.referee.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Game;
import games.referee.core.Policy;
import games.referee.core.Rejection;
import games.referee.core.Rng;
import games.referee.table.Toys.Add;
import games.referee.table.Toys.Bid;
import games.referee.table.Toys.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class TableTest {
    private final Game<?, Seq<Integer>, Move, String> race = Toys.race().game();
    private final Game<?, Seq<Integer>, Move, String> blind = Toys.blindRace().game();
    private Table<Seq<Integer>, Move, String> table = Table.builder(race).start(Rng.seeded(1));
    private int ids;

    private void open(Table.Builder<Seq<Integer>, Move, String> terms) {
        table = terms.start(Rng.seeded(1));
    }

    private Update<String> play(int seat, String command) {
        String id = "id" + ids++;
        table = table.submit(new Submission(seat, command, table.step(), id)).get();
        return table.answer(seat, id).get();
    }

    private Rejection refusal(int seat, String command) {
        return table.submit(new Submission(seat, command, table.step(), "new")).getLeft();
    }

    private static Policy<Seq<Integer>, Move> always(Move move) {
        return Policy.of((state, rng) -> move);
    }

    @Test
    void refusesWhatASeatMayNotDo() {
        assertThat(refusal(1, "add 1").code()).isEqualTo("not-your-turn");
        assertThat(refusal(2, "add 1").code()).isEqualTo("wrong-seat");
        assertThat(refusal(-1, "add 1").code()).isEqualTo("wrong-seat");
        assertThat(refusal(0, "cheat").code()).isEqualTo("host-action");
        assertThat(refusal(0, "add 3").code()).isEqualTo("too-much");
        assertThat(refusal(0, "dance").code()).isEqualTo("unknown-command");
        assertThat(refusal(0, "undo").code()).isEqualTo("undo-off");
        assertThat(refusal(0, "go-on").code()).isEqualTo("no-bot-waiting");
        assertThat(table.submit(new Submission(0, "add 1", 1, "a")).getLeft().code())
                .isEqualTo("stale-step");
    }

    @Test
    void takesAnySpelling() {
        assertThat(play(0, " NUDGE ").steps().single().ownMove()).containsExactly("add 1");
    }

    @Test
    void aRepeatedIdGetsItsFirstAnswerAndIdsArePerSeat() {
        Update<String> first = play(0, "roll");
        table = table.submit(new Submission(1, "add 2", 1, "id0")).get();
        assertThat(table.step()).isEqualTo(2);
        assertThat(table.submit(new Submission(0, "roll", 0, "id0")).get()).isSameAs(table);
        assertThat(table.answer(0, "id0")).containsExactly(first);
        assertThat(table.answer(0, "other")).isEmpty();
    }

    @Test
    void tellsWhatWasMissed() {
        play(0, "add 1");
        play(1, "add 2");
        assertThat(table.update(0, -1).events()).containsExactly("ready", "added 1", "added 2");
        assertThat(table.update(0, 1).events()).containsExactly("added 2");
        assertThat(table.update(0, Long.MAX_VALUE).steps()).isEmpty();
        assertThat(table.watch(0).events()).containsExactly("added 1", "added 2");
        assertThat(table.watch(0).view()).containsExactly(List.of(1, 2));
        assertThat(table.watch(0).legal()).isEmpty();
    }

    @Test
    void nothingThatASeatIsToldDependsOnAnothersSecret() {
        Seq<Seq<Object>> told = List.of("add 1", "add 2", "roll").map(secret -> {
            open(Table.builder(blind));
            play(0, secret);
            return List.of(table.update(1, -1), table.watch(-1), refusal(1, "add 3"), refusal(0, "add 3"));
        });
        assertThat(told.distinct()).hasSize(1);
        assertThat(table.update(1, 0).events()).containsExactly("hidden");
        assertThat(table.watch(-1).view()).isEmpty();
    }

    @Test
    void movesMadeAtOnceStaySecretAndMayBeChangedUntilAllAreIn() {
        open(Table.builder(Toys.auction(1)));
        assertThat(play(1, "bid 2").pending()).containsExactly("bid 2");
        Update<String> other = table.update(0, -1);
        play(1, "bid 1");
        assertThat(table.update(0, -1)).isEqualTo(other);
        assertThat(other.awaited()).containsExactly(0);
        assertThat(refusal(0, "bid 2 0").code()).isEqualTo("illegal-action");
        Update<String> end = play(0, "bid 0");
        assertThat(end.events()).containsExactly("round 0: 0 and 1");
        assertThat(end.scores()).containsExactly(0, 1);
        assertThat(refusal(0, "bid 0").code()).isEqualTo("game-over");
    }

    @Test
    void aSubmissionsDiceReplaceTheMatchs() {
        assertThat(table.submit(new Submission(0, "roll", 0, "a", Rng.faces(5)))
                        .get()
                        .match()
                        .state())
                .containsExactly(5);
        play(0, "roll");
        assertThat(table.match().state())
                .isEqualTo(race.start(1).play(new Toys.Roll()).get().state());
        assertThat(table.match().history()).hasSize(1);
    }

    @Test
    void undoNeedsConsentAndNeverReusesAStep() {
        open(Table.builder(race).allowUndo());
        assertThat(refusal(0, "undo").code()).isEqualTo("nothing-to-undo");
        play(0, "add 1");
        play(1, "add 2");
        assertThat(play(0, "undo").wantUndo()).containsExactly(0);
        assertThat(refusal(0, "allow-undo").code()).isEqualTo("no-undo-asked");
        assertThat(refusal(1, "undo").code()).isEqualTo("undo-asked");
        assertThat(table.match().state()).hasSize(2);
        assertThat(play(1, "allow-undo").steps().single().isUndo()).isTrue();
        assertThat(table.match().state()).isEmpty();
        assertThat(table.step()).isEqualTo(3);
    }

    @Test
    void aRequestToUndoLapsesWithTheNextMove() {
        open(Table.builder(race).allowUndo());
        play(0, "add 1");
        play(0, "undo");
        play(1, "add 1");
        assertThat(refusal(1, "allow-undo").code()).isEqualTo("no-undo-asked");
    }

    @Test
    void botsAllowAnUndoOnlyIfNothingWasLearned() {
        open(Table.builder(race).allowUndo().bot(1, always(new Add(2))));
        assertThat(play(0, "add 1").events()).containsExactly("added 1", "added 2");
        assertThat(play(0, "undo").view()).containsExactly(List.empty());
        play(0, "roll");
        assertThat(refusal(0, "undo").code()).isEqualTo("undo-refused");

        open(Table.builder(blind).allowUndo().bot(1, always(new Add(2))));
        play(0, "add 1");
        assertThat(refusal(0, "undo").code()).isEqualTo("undo-refused");

        open(Table.builder(Toys.auction(2)).allowUndo().bot(1, always(new Bid(List.of(0, 2)))));
        assertThat(play(0, "bid 0").events()).containsExactly("round 0: 0 and 2");
        assertThat(refusal(0, "undo").code()).isEqualTo("undo-refused");
        assertThat(refusal(1, "bid 0").code()).isEqualTo("wrong-seat");
    }

    @Test
    void botsStopAtTheirLimitUntilToldToGoOn() {
        open(Table.builder(race).botLimit(1).bot(1, always(new Add(2))));
        assertThat(play(0, "add 1").awaited()).containsExactly(1);
        assertThat(play(0, "go-on").events()).containsExactly("added 2");
        open(Table.builder(race).botLimit(4).bot(0, always(new Add(1))).bot(1, always(new Add(1))));
        assertThat(table.step()).isEqualTo(4);
    }

    @Test
    void aBotsIllegalMoveIsTheHostsFault() {
        assertThatThrownBy(() -> open(Table.builder(race).bot(0, always(new Add(7)))))
                .hasMessage("The bot at seat 0 chose add 7, which is not one of its moves");
    }

    @Test
    void aSharedMoveWaitsWhileOthersActAlone() {
        open(Table.builder(Toys.chores()));
        play(0, "rest");
        assertThat(refusal(1, "work 0").code()).isEqualTo("illegal-action");
        assertThat(play(1, "work 1").awaited()).containsExactly(1);
        assertThat(play(1, "rest").events()).containsExactly("rest");
    }

    @Test
    void aBotNeverStallsATeamMate() {
        var chores = Toys.chores();
        Policy<Seq<Integer>, Move> forTheWholeSide =
                Policy.of((state, rng) -> chores.rules().legalActions(state).head());
        open(Table.builder(chores).bot(1, forTheWholeSide));
        assertThat(play(0, "rest").events()).containsExactly("rest");
        play(0, "work 0");
        assertThat(play(0, "work 0").events()).containsExactly("work 0", "work 1", "work 1");
        assertThat(play(0, "rest").awaited()).containsExactly(0);
    }

    @Test
    void aFailingModIsARejectionThatKeepsSecrets() {
        Seq<Rejection> refusals = List.of(Toys.race(), Toys.blindRace()).map(below -> {
            open(Table.builder(below.variant("faulty")
                    .on(String.class, (state, event, step) -> {
                        if (state.size() > 1) {
                            throw new IllegalStateException("saw " + state);
                        }
                        return List.empty();
                    })
                    .build()
                    .game()));
            play(0, "add 2");
            return refusal(1, "add 1");
        });
        assertThat(refusals.map(Rejection::code)).containsOnly("mod-failed");
        assertThat(refusals.head().message()).contains("saw List(2, 1)");
        assertThat(refusals.last().message()).isEqualTo("The mod 'faulty' failed.");
    }
}
