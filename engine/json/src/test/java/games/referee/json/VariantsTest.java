package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Kept;
import games.referee.core.RuleSet;
import org.junit.jupiter.api.Test;

class VariantsTest {
    record Best(int height) {}

    private final RuleSet<Climb.Config, Kept<Kept<Climb.State, Integer>, Best>, Climb.Action, Climb.Event> counted =
            Climb.RULE_SET
                    .variant("counted")
                    .keeping("moves", 0, Climb.Event.class, (state, event, step) -> state.value() + 1)
                    .keeping("best", new Best(0), Climb.Event.class, (state, event, step) -> new Best(event.height()))
                    .build();

    private String save() {
        var game = counted.game();
        return Saves.write(
                game, game.start(42).playAll(Climb.midGame().history()).get());
    }

    @Test
    void aVariantsOwnValuesAreSavedWithTheGame() {
        var loaded = Saves.read(counted, save()).get();
        var below = Climb.midGame().state();
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.match().state()).isEqualTo(new Kept<>(new Kept<>(below, 6), new Best(below.height())));
        assertThat(loaded.match().undo().get().state().game().value()).isEqualTo(5);
    }

    @Test
    void withoutTheModItIsRefusedByName() {
        assertThat(Saves.read(Climb.RULE_SET, save()).getLeft().message()).contains("'counted'");
    }

    @Test
    void aModThatThrowsInAReplayIsNamed() {
        var game = Climb.RULE_SET.variant("shaky").build().game();
        var match = game.start(42).playAll(Climb.midGame().history()).get();
        var broken = Climb.RULE_SET
                .variant("shaky")
                .on(Climb.Event.class, (state, event, step) -> {
                    throw new IllegalStateException("no rope");
                })
                .build();

        assertThat(Replays.read(broken, Replays.write(game, match)).getLeft().message())
                .contains("mod-failed", "'shaky'", "no rope");
        var loaded = Saves.read(broken, Saves.write(game, match)).get();
        assertThat(loaded.match().state()).isEqualTo(match.state());
        assertThat(loaded.warnings().single().message()).contains("'shaky'", "no rope");
    }
}
