package games.referee.json;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.ExtensionPoint;
import games.referee.core.Kept;
import games.referee.core.Notation;
import games.referee.core.RuleSet;
import java.util.List;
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
        assertThat(Saves.read(Climb.RULE_SET, save()).getLeft().message())
                .contains("'counted', not 'climb'. It needs the rule set or mod of that name.");
        assertThat(Replays.openAny(List.of(), save()).getLeft().message()).contains("'counted'. It needs");
    }

    record Gear(String rope) {}

    @Test
    void aFunctionThatNoModDefinesIsAProblemThatNamesIt() {
        ExtensionPoint<Integer, Integer> rope = ExtensionPoint.named("rope");
        var geared = RuleSet.builder(
                        "geared",
                        new Gear("silk"),
                        gear -> new Climb(Climb.Config.STANDARD),
                        Notation.ofEnum(Climb.Action.values()))
                .extensible((gear, defined) -> {
                    defined.require(rope, gear.rope(), "rope");
                    return new Climb(Climb.Config.STANDARD);
                })
                .build();
        var without = geared.variant("roped").build();
        var with = geared.variant("roped")
                .define(rope, "silk", (height, step) -> height)
                .build();
        var game = Configs.game(with, new Gear("silk")).get();

        String missing = "rope: names the rope 'silk', which needs the mod that defines it.";
        assertThat(Configs.game(without, game.config()).getLeft().message()).isEqualTo(missing);
        assertThat(Saves.read(without, Saves.write(game, game.start(1)))
                        .getLeft()
                        .message())
                .isEqualTo("config." + missing);
        assertThat(Replays.read(without, Replays.write(game, game.start(1)))
                        .getLeft()
                        .message())
                .isEqualTo("config." + missing);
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
