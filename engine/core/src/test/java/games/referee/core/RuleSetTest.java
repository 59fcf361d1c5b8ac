package games.referee.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;

class RuleSetTest {
    record Saved(int left) {}

    @Test
    void needsOnlyAnIdRulesAndANotation() {
        var ruleSet = RuleSet.builder("climb", new Climb(), Notation.ofEnum(Climb.Move.values()))
                .build();
        var game = ruleSet.game();
        assertThat(ruleSet.revision()).isEqualTo(1);
        assertThat(ruleSet.snapshotType()).isEmpty();
        assertThat(ruleSet.levelReader()).isEmpty();
        assertThat(game.config()).isEqualTo(new NoConfig());
        assertThat(game.perspective().view(3, 0)).isEqualTo(3);
        assertThat(game.restore(game.snapshot(3))).isEqualTo(3);
        assertThat(game.board(3)).isEmpty();
        assertThat(game.digest(3)).isEmpty();
        assertThat(game.hostActions(3)).isEmpty();
        assertThat(game.bot("any")).isEmpty();
        assertThat(ruleSet + " " + game).isEqualTo("RuleSet[climb] Game[climb]");
    }

    @Test
    void optionalPartsAreGivenTheConfiguredRules() {
        var ruleSet = Climb.descriptor()
                .revision(2)
                .summary("Up we go.")
                .preset("tall", 99)
                .preset("short", 5)
                .levelReader((config, levels, legend) -> Either.left(List.empty()))
                .view((rules, height) -> height + "/" + rules.top())
                .board((rules, height) -> "#".repeat(height))
                .bot("slow", rules -> Policy.of((height, rng) -> Climb.Move.CRAWL))
                .hostActions((rules, height) -> List.of(Climb.Move.FLY))
                .digest((rules, height) -> height * rules.top())
                .snapshot(
                        Saved.class,
                        (rules, height) -> new Saved(rules.top() - height),
                        (rules, saved) -> rules.top() - saved.left())
                .build();
        var game = ruleSet.game(5);
        assertThat(ruleSet.revision()).isEqualTo(2);
        assertThat(ruleSet.summary()).isEqualTo("Up we go.");
        assertThat(ruleSet.defaultConfig()).isEqualTo(20);
        assertThat(ruleSet.presets()).containsExactly(Tuple.of("tall", 99), Tuple.of("short", 5));
        assertThat(ruleSet.botNames()).containsExactly("slow");
        assertThat(ruleSet.levelReader()).hasSize(1);
        assertThat(ruleSet.snapshotType()).containsExactly(Saved.class);
        assertThat(game.perspective().view(3, 0)).isEqualTo("3/5");
        assertThat(game.board(3)).containsExactly("###");
        assertThat(game.hostActions(3)).containsExactly(Climb.Move.FLY);
        assertThat(game.start(1).playOut(game.bot("slow").get(), 1, 99).get().step())
                .isEqualTo(5);
        assertThat(game.digest(3)).containsExactly(15);
        assertThat(game.snapshot(3)).isEqualTo(new Saved(2));
        assertThat(game.restore(new Saved(2))).isEqualTo(3);
        assertThatThrownBy(() -> game.restore(new Saved(6))).hasMessageStartingWith("height");
    }

    @Test
    void namesAreSingleWordsGivenOnce() {
        assertThatThrownBy(() -> Climb.descriptor().preset("Tall", 1)).hasMessageContaining("one word in lower case");
        assertThatThrownBy(() -> Climb.descriptor().preset("so tall", 1)).hasMessageContaining("one word");
        assertThatThrownBy(() -> Climb.descriptor().preset("a", 1).preset("a", 2))
                .hasMessageContaining("twice");
    }

    @Test
    void isFoundOnTheClassPath() {
        assertThat(RuleSet.discover().map(RuleSet::id)).containsExactly("climb");
    }
}
