package games.referee.json;

import static games.referee.json.Edits.assertRefused;
import static games.referee.json.Edits.assertSame;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Dice;
import games.referee.core.Match;
import games.referee.core.RuleSet;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A match is stored under the config that it was played with, or not at all. */
class OwnConfigTest {
    private static final Match<Climb.State, Climb.Action, Climb.Event> MATCH = Climb.midGame();

    @TempDir
    Path folder;

    @Test
    void namesTheFirstKeyThatDiffersThoughItHasNotMatteredYet() {
        var other = Climb.RULE_SET.game(new Climb.Config(500, Dice.of("1d6"), Option.some(1L)));
        Path file = folder.resolve("game.json");

        for (var match : List.of(MATCH, MATCH.keepingNoHistory())) {
            for (var result : List.of(Saves.write(other, match, file), Replays.write(other, match, file))) {
                assertRefused(result, "wrong-config", "config.goal", "is 1000000 in the match, but 500 in the game");
            }
        }
        assertThatThrownBy(() -> Saves.write(other, MATCH))
                .isInstanceOf(JsonException.class)
                .hasMessageStartingWith("config.goal");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void refusesAMatchOfAnotherRuleSet() {
        var other = RuleSet.builder("other", Climb.Config.STANDARD, Climb::new, Climb.RULE_SET.notation())
                .build();

        assertRefused(
                Saves.write(other.game(), MATCH, folder.resolve("a")),
                "wrong-game",
                "ruleSet",
                "of 'climb', not 'other'");
    }

    @Test
    void anEqualConfigInAnotherGameSaves() {
        var equal = Climb.RULE_SET.game(new Climb.Config(1_000_000, Dice.of("1d6"), Option.none()));

        assertSame(Saves.read(Climb.RULE_SET, Saves.write(equal, MATCH)).get().match(), MATCH);
        assertSame(
                Replays.read(Climb.RULE_SET, Replays.write(equal, MATCH)).get().match(), MATCH);
    }

    @Test
    void rulesThatDoNotTellTheirConfigAreJudgedByTheirHistory() {
        var byHand = Match.start(new Climb(Climb.Config.STANDARD), 42)
                .playAll(MATCH.history())
                .get();
        var other = Climb.RULE_SET.game(new Climb.Config(500, Dice.of("1d20"), Option.none()));
        Path file = folder.resolve("game.json");

        assertSame(
                Saves.read(Climb.RULE_SET, Saves.write(Climb.GAME, byHand))
                        .get()
                        .match(),
                MATCH);
        for (var result : List.of(Saves.write(other, byHand, file), Replays.write(other, byHand, file))) {
            assertRefused(result, "replay-mismatch", "history", "played with this game's config?");
        }
    }
}
