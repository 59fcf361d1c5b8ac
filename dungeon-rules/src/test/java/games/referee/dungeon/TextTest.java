package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.UP;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.rules;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Rng;
import games.referee.core.Usage;
import games.referee.dungeon.DungeonEvent.EnemyAppeared;
import org.junit.jupiter.api.Test;

class TextTest {
    private static String told(DungeonRules rules, Rng rng, DungeonAction... actions) {
        var match = Match.start(rules, rng);
        for (DungeonAction action : actions) {
            match = match.play(action).get();
        }
        return DungeonNarrator.INSTANCE.narrateAll(match.events()).mkString("\n");
    }

    private static Game<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> game(String floor) {
        return DungeonRules.ruleSet().game(config(floor).build());
    }

    @Test
    void theNarratorShowsTheRolls() {
        assertThat(told(rules("@r"), Rng.faces(3, 4, 2, 1, 6, 6, 1), RIGHT)).isEqualTo("""
                You attack the rat: 9 (2d6+2) against 3 (1d6+1), 6 damage, it has 4 HP.
                The rat strikes back: 4 (1d6+3) against 12 (2d6+0), no damage.""");
        assertThat(told(
                        DungeonRules.of(config("@z")
                                .player(PlayerConfig.builder().hp(2).build())
                                .build()),
                        Rng.lowest(),
                        UP))
                .isEqualTo("""
                You cannot go that way.
                The zombie attacks you: 4 (2d4+2) against 2 (2d6+0), 2 damage, you have 0 HP.
                You die, killed by a zombie.""");
        assertThat(DungeonNarrator.INSTANCE.narrate(new EnemyAppeared(1, "ice-ogre", 0, 0, 1)))
                .isEqualTo("You see an ice ogre.");
    }

    @Test
    void commandsIgnoreCaseAndANearMissGetsAHint() {
        assertThat(DungeonNotation.INSTANCE.parse("  LEFT ").get()).isEqualTo(LEFT);
        assertThat(DungeonNotation.INSTANCE.parse("rigt").getLeft().message()).contains("Did you mean 'right'?");
        assertThat(DungeonNotation.INSTANCE.parse("up 3").getLeft().code()).isEqualTo("bad-argument");
        assertThat(DungeonNotation.INSTANCE.usages())
                .startsWith(new Usage("up", "Step up, or attack what stands there"))
                .contains(new Usage("wait", "Stand still for a turn"));
    }

    @Test
    void theBoardAndTheQueriesShowOnlyWhatIsKnown() {
        var game = game("#####  z|#@ r>   $|#!###");
        DungeonState state = game.start(1).state();
        assertThat(game.board(state).get()).isEqualTo("""
                Floor 1  Turn 0  HP 100/100  Attack 2d6+2  Defence 2d6+0  Gold 0
                #####.
                #@.r>..
                #!###.""");
        assertThat(game.query("look", state).get()).isEqualTo("""
                r rat, 2 right: HP 10/10, attack 1d6+3, defence 1d6+1
                ! potion, 1 down
                > stairs down, 3 right""");
        assertThat(game.query("stats", state).get())
                .isEqualTo("Floor 1  Turn 0  HP 100/100  Attack 2d6+2  Defence 2d6+0  Gold 0");
    }

    @Test
    void theBoardOfALargeMapIsAWindow() {
        DungeonLevel level = DungeonLevel.sketch(300, 300).put(150, 150, '@').build();
        var game = DungeonRules.ruleSet()
                .game(DungeonConfig.standard().withLevels(level).toBuilder()
                        .sightRadius(100)
                        .build());
        assertThat(game.board(game.start(1).state()).get().lines().skip(1))
                .hasSize(41)
                .allMatch(row -> row.length() == 79)
                .anyMatch(row -> row.contains("@"));
    }
}
