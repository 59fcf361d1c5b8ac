package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.draw;
import static games.referee.dungeon.Dungeons.given;
import static games.referee.dungeon.Dungeons.rules;
import static games.referee.dungeon.Dungeons.withPlayer;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import games.referee.core.grid.Direction;
import games.referee.dungeon.DungeonEvent.ItemPickedUp;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.testkit.Scenario;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ItemsTest {
    @ParameterizedTest
    @CsvSource({
        "$, 50, GOLD, 10, 10",
        "!, 50, POTION, 25, 75",
        "!, 76, POTION, 24, 100",
        "%, 50, FOOD, 10, 60",
        "%, 100, FOOD, 0, 100",
        "/, 50, WEAPON, 1, 3",
        "[, 50, ARMOR, 1, 1"
    })
    void anItemIsPickedUpOnceByStepping(String glyph, int hp, ItemKind kind, int gain, int total) {
        DungeonRules rules = rules("@" + glyph);
        Scenario.given(rules, withPlayer(rules, player -> player.hp(hp)))
                .when(RIGHT)
                .thenEvents(new PlayerMoved(Direction.RIGHT, 1, 0), new ItemPickedUp(kind, 1, 0, gain, total))
                .and()
                .after(LEFT)
                .when(RIGHT)
                .thenEvents(new PlayerMoved(Direction.RIGHT, 1, 0));
    }

    @Test
    void theAmountsComeFromTheConfig() {
        DungeonRules rules = DungeonRules.of(config("@$!%/[")
                .goldValue(3)
                .potionHealing(4)
                .foodHealing(5)
                .weaponBonus(6)
                .armorBonus(7)
                .build());
        DungeonState state = Scenario.given(rules, withPlayer(rules, player -> player.hp(1)))
                .after(RIGHT, RIGHT, RIGHT, RIGHT, RIGHT)
                .state();
        assertThat(rules.view(state).player())
                .isEqualTo(new LevelElement.Player(5, 0, 10, 100, 3, Dice.of("2d6+8"), Dice.of("2d6+7")));
    }

    @Test
    void goldAndModifiersStopAtTheirLimits() {
        DungeonRules rules = rules("@$/[");
        DungeonState rich = withPlayer(
                rules, player -> player.gold(999_999_995).attackBonus(999_998).defenceBonus(1_000_000));
        LevelElement.Player player = rules.view(
                        Scenario.given(rules, rich).after(RIGHT, RIGHT, RIGHT).state())
                .player();
        assertThat(player.gold()).isEqualTo(1_000_000_000);
        assertThat(List.of(player.attack(), player.defence())).containsOnly(Dice.of("2d6+1000000"));
    }

    @Test
    void anEnemyWalksOverAnItemAndLeavesIt() {
        DungeonRules rules = rules("@#r$.");
        DungeonState state = given(rules).withFaces(2).after(WAIT).state();
        assertThat(draw(rules.view(state).elements())).isEqualTo("@#.r");
        assertThat(draw(rules.elements(
                        Scenario.given(rules, state).withFaces(2).after(WAIT).state())))
                .isEqualTo("@#.$r");
    }
}
