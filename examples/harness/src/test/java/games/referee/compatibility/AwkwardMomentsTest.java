package games.referee.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.RuleSetProvider;
import games.referee.json.Saves;
import io.vavr.collection.Seq;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Law 8: a game that is saved, loaded and played on equals the same game never saved. */
class AwkwardMomentsTest {
    private static final String MOMENTS = "games.referee.compatibility.Moments#all";

    @Test
    void everyGameHasAMoment() {
        // The examples' saves are left to the laws, which each of them runs.
        var shipped = ServiceLoader.load(RuleSetProvider.class).stream()
                .filter(provider -> provider.type().getPackageName().endsWith(".internal"))
                .map(provider -> provider.get().ruleSet().id())
                .toList();

        assertThat(shipped).hasSizeGreaterThanOrEqualTo(4);
        assertThat(Moments.all().map(moment -> moment.game().ruleSet().id())).containsAll(shipped);
    }

    @ParameterizedTest
    @MethodSource(MOMENTS)
    <S, A, E> void aSaveKeepsUndoAndRedo(Moment<S, A, E> moment) {
        Match<S, A, E> original = moment.match();
        var loaded = Saves.read(moment.game().ruleSet(), moment.save()).get();

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.game().config()).isEqualTo(moment.game().config());
        assertThat(loaded.match().historyLimit()).isEqualTo(original.historyLimit());
        for (long step : List.of(
                original.earliestStep(),
                original.step(),
                original.step() + original.undone().size())) {
            assertThat(position(loaded.match().seek(step).get()))
                    .isEqualTo(position(original.seek(step).get()));
        }
    }

    /** With no history, nothing but the snapshot can bring the state back. */
    @ParameterizedTest
    @MethodSource(MOMENTS)
    <S, A, E> void theSnapshotAlonePlaysOnAlike(Moment<S, A, E> moment) {
        Match<S, A, E> original = moment.match();
        assertThat(original.rng())
                .as("the RNG has moved")
                .isNotEqualTo(original.firstRng().get());
        Match<S, A, E> loaded = Saves.read(
                        moment.game().ruleSet(), moment.keepingLast(0).save())
                .get()
                .match();
        assertThat(loaded.state()).isEqualTo(original.state());

        Seq<A> onward = original.keepingNoHistory()
                .keepingLast(100)
                .playOut(moment.bot(), 1, 100)
                .get()
                .history();
        assertThat(onward).isNotEmpty();
        for (A action : onward) {
            original = original.play(action).get();
            loaded = loaded.play(action).get();
            assertThat(position(loaded)).isEqualTo(position(original));
            assertThat(loaded.events()).isEqualTo(original.events());
        }
    }

    private static List<Object> position(Match<?, ?, ?> match) {
        return List.of(match.step(), match.state(), match.rng());
    }
}
