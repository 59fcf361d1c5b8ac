package games.referee.core;

import static games.referee.core.Climb.Move.CRAWL;
import static games.referee.core.Climb.Move.FLY;
import static games.referee.core.Climb.Move.LEAP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class MatchTest {
    private final Climb rules = new Climb();
    private final Match<Integer, Climb.Move, String> start = Match.start(rules, 42);

    @Test
    void startsWithTheSetUp() {
        assertThat(start.events()).containsExactly("began");
        assertThat(start.legalActions()).containsExactly(LEAP, CRAWL);
        assertThat(start.firstRng()).containsExactly(Rng.seeded(42));
        assertThat(start.historyLimit()).isEmpty();
        assertThat(start).hasToString("Match[step 0, ongoing]");
        assertThat(start.undo().getLeft().code()).isEqualTo("nothing-to-undo");
        assertThat(start.redo().getLeft().code()).isEqualTo("nothing-to-redo");
    }

    @Test
    void undoNeverRerolls() {
        var leapt = start.play(LEAP).get();
        var undone = leapt.undo().get();
        assertThat(undone.rng()).isEqualTo(start.rng());
        assertThat(undone.play(LEAP).get().state()).isEqualTo(leapt.state());
        assertThat(undone.redo().get().state()).isEqualTo(leapt.state());
        assertThat(undone.play(CRAWL).get().canRedo()).isFalse();
    }

    @Test
    void playAllStopsAtARejection() {
        assertThat(start.playAll(List.of(CRAWL, CRAWL)).get().state()).isEqualTo(2);
        assertThat(start.playAll(List.of(CRAWL, FLY, CRAWL)).getLeft().code()).isEqualTo("no-wings");
    }

    @Test
    void historyCanBeCutShortMidGame() {
        var match = start.playAll(List.of(LEAP, CRAWL, CRAWL)).get();
        assertThat(match.keepingLast(2).history()).containsExactly(CRAWL, CRAWL);
        assertThat(match.keepingLast(2).historyLimit()).containsExactly(2);
        assertThat(match.keepingNoHistory().canUndo()).isFalse();
    }

    @Test
    void aTimelineLetsGoOfWhatUndoCannotReach() {
        var first = rules.start(Rng.lowest());
        Timeline<Integer, Climb.Move, String> timeline = Timeline.at(0, first);
        for (int step = 1; step <= 10 * Timeline.SPACING; step++) {
            timeline = timeline.add(CRAWL, first, step);
        }
        assertThat(timeline.closed()).isEmpty();
        assertThat(timeline.open().newestFirst()).isEmpty();
    }

    @Test
    void resumesFromAnyValidState() {
        var match = Match.resume(rules, 18, Rng.highest(), 70);
        assertThat(match.firstRng()).isEmpty();
        var won = match.play(LEAP).get();
        assertThat(won.status()).isEqualTo(Status.WON);
        assertThat(won.history()).containsExactly(LEAP);
        assertThat(won.undo().get().step()).isEqualTo(70);
        assertThat(Match.resume(rules, 3, Rng.highest()).step()).isZero();
        assertThatThrownBy(() -> Match.resume(rules, -1, Rng.highest())).hasMessageStartingWith("height");
    }

    private static Policy<String, Climb.Move> alternating(Climb.Move now, Climb.Move then) {
        return (view, rng) -> new Decision<>(now, alternating(then, now));
    }

    @Test
    void aBotRemembersThroughAView() {
        Policy<Integer, Climb.Move> bot = alternating(CRAWL, LEAP).seeing(String::valueOf);
        assertThat(start.playOut(bot, 1, 3).get().history()).containsExactly(CRAWL, LEAP, CRAWL);
        assertThat(start.playOut(bot, 1, 100).get().status()).isEqualTo(Status.WON);
        assertThat(start.playOut(Policy.of((height, rng) -> FLY), 1, 5)
                        .getLeft()
                        .code())
                .isEqualTo("no-wings");
    }

    @Test
    void aBotNeverDrawsOnTheGamesDice() {
        var given = new ArrayList<Rng>();
        var end = start.playOut(
                        Policy.of((height, rng) -> {
                            given.add(rng);
                            return CRAWL;
                        }),
                        9,
                        2)
                .get();
        assertThat(given).containsExactly(Policy.rngFor(9, 0), Policy.rngFor(9, 1));
        assertThat(end.rng()).isEqualTo(start.rng());
    }

    @Test
    void knowsTheGameThatMadeItsRules() {
        var match = Match.start(Climb.descriptor().build().game(7).rules(), 1);
        assertThat(match.config()).containsExactly(7);
        assertThat(Game.of(match.rules()).map(game -> game.ruleSet().id())).containsExactly("climb");
        assertThat(Match.start(new Climb(), 1).config()).isEmpty();
    }

    @Test
    void everyStepThatItReachesCanBeResumed() {
        var last = Match.resume(new Climb(), 0, Rng.lowest(), Long.MAX_VALUE - 1)
                .play(Climb.Move.CRAWL)
                .get();
        assertThat(Match.resume(last.rules(), last.state(), last.rng(), last.step())
                        .step())
                .isEqualTo(Long.MAX_VALUE);
        assertThat(last.play(Climb.Move.CRAWL).getLeft().code()).isEqualTo("no-such-step");
    }
}
