package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.DOWN;
import static games.referee.dungeon.Dungeons.LEFT;
import static games.referee.dungeon.Dungeons.RIGHT;
import static games.referee.dungeon.Dungeons.WAIT;
import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.core.Extension;
import games.referee.core.Match;
import games.referee.core.ModException;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.dungeon.DungeonEvent.CellEntered;
import games.referee.dungeon.DungeonEvent.CustomItemPickedUp;
import games.referee.dungeon.DungeonEvent.EnemyDamaged;
import games.referee.dungeon.DungeonEvent.EnemyKilled;
import games.referee.dungeon.DungeonEvent.EnemyMoved;
import games.referee.dungeon.DungeonEvent.GameWon;
import games.referee.dungeon.DungeonEvent.PlayerMoved;
import games.referee.dungeon.DungeonEvent.PlayerWaited;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class ModsTest {
    private static final DungeonConfig CONFIG = DungeonConfig.standard()
            .withEnemyKind("imp", EnemyKind.builder().glyph("i").brain("think").build())
            .withCellKind("rune", CellKind.of('*', Colour.BLUE, "glow"))
            .withItemKind("scroll", CustomItemKind.of('?', Colour.WHITE, "read"))
            .withLevels(DungeonLevel.of("@*.*i#", "?....>"));

    /** The rune and the scroll have the same effect. */
    private static Match<DungeonState, DungeonAction, DungeonEvent> begin(
            Extension<DungeonSituation, DungeonAction> brain, DungeonAction... effect) {
        return DungeonRules.ruleSet()
                .variant("test-mod")
                .define(DungeonRules.BRAIN, "think", brain)
                .define(DungeonRules.TILE, "glow", (creature, step) -> List.of(effect))
                .define(DungeonRules.ITEM, "read", (player, step) -> List.of(effect))
                .build()
                .game(CONFIG)
                .start(1);
    }

    @Test
    void aBrainsMoveIsStoppedByAWall() {
        assertThat(begin((imp, step) -> RIGHT).play(WAIT).get().events()).containsExactly(new PlayerWaited());
    }

    @Test
    void aBrainIsToldOfTheFloorAfterThePlayersMove() {
        var match = begin((imp, step) -> {
            assertThat(List.<Object>of(
                            imp.id(), imp.kind(), imp.cell(), imp.hp(), imp.maxHp(), imp.seesPlayer(), imp.isPlayer()))
                    .containsExactly(1, "imp", new Position(4, 0), 10, 10, true, false);
            assertThat(imp.map().player()).isEqualTo(new Position(1, 0));
            assertThat(imp.map().itemAt(new Position(0, 1))).containsExactly("scroll");
            assertThat(imp.map().enemyAt(imp.cell())).containsExactly("imp");
            assertThat(List.of(3, 5, 6).map(x -> imp.map().kindAt(new Position(x, 0))))
                    .containsExactly("rune", "wall", "outside");
            return new DungeonAction.Move(imp.wayToPlayer().get());
        });
        assertThat(match.play(RIGHT).get().events()).contains(new EnemyMoved(1, Direction.LEFT, 3, 0));
    }

    @Test
    void aCellWorksOnWhoeverStepsOntoItAndARefusedActionIsSkipped() {
        var match = begin((imp, step) -> LEFT, new DungeonAction.Damage(3, 0, 4));
        assertThat(match.play(RIGHT).get().events())
                .containsExactly(
                        new PlayerMoved(Direction.RIGHT, 1, 0),
                        new CellEntered("rune", 1, 0, true),
                        new EnemyMoved(1, Direction.LEFT, 3, 0),
                        new CellEntered("rune", 3, 0, false),
                        new EnemyDamaged(1, "imp", 3, 0, 4, 6));
    }

    @Test
    void anItemIsUsedUpAndAnEnemyThatItKillsDoesNotMove() {
        var match = begin((imp, step) -> LEFT, new DungeonAction.Damage(4, 0, 10))
                .play(DOWN)
                .get();
        assertThat(match.events())
                .endsWith(new EnemyKilled(1, "imp", 4, 0))
                .contains(new CustomItemPickedUp("scroll", 0, 1));
        assertThat(match.state().map().itemAt(new Position(0, 1))).isEmpty();
    }

    @Test
    void anEffectThatEndsTheGameStopsTheTurn() {
        var match = begin((imp, step) -> LEFT, new DungeonAction.End(true), new DungeonAction.End(false));
        assertThat(match.play(RIGHT).get().events()).endsWith(new GameWon(0));
    }

    @Test
    void aBadEffectIsNamedWithItsMod() {
        for (DungeonAction nonsense : List.<DungeonAction>of(
                WAIT, new DungeonAction.Spawn("dragon", 2, 0), new DungeonAction.Heal(0, 0, -1))) {
            assertNames("glow", begin((imp, step) -> WAIT, nonsense), RIGHT);
            assertNames("read", begin((imp, step) -> WAIT, nonsense), DOWN);
        }
    }

    @Test
    void anItemThatGivesItselfIsStopped() {
        assertNames("read", begin((imp, step) -> WAIT, new DungeonAction.Give("scroll")), DOWN);
    }

    @Test
    void aBadBrainIsNamedWithItsMod() {
        assertNames("think", begin((imp, step) -> new DungeonAction.End(true)), WAIT);
        assertNames("think", begin((imp, step) -> null), WAIT);
        assertNames("think", begin((imp, step) -> List.<DungeonAction>empty().head()), WAIT);
    }

    private static void assertNames(
            String function, Match<DungeonState, DungeonAction, DungeonEvent> match, DungeonAction action) {
        assertThatThrownBy(() -> match.play(action))
                .isInstanceOf(ModException.class)
                .hasMessageContainingAll("test-mod", function);
        assertThat(match.state()).isEqualTo(begin((imp, step) -> WAIT).state());
    }

    @Test
    void aConfigWithoutItsModIsRefusedByName() {
        assertThatThrownBy(() -> DungeonRules.of(CONFIG)).hasMessageContainingAll("enemyKinds.imp.brain", "think");
    }

    @Test
    void aModCanReplaceTheTrap() {
        var match = DungeonRules.ruleSet()
                .variant("lucky")
                .define(DungeonRules.TILE, "trap", (victim, step) -> List.of(new DungeonAction.Give("gold")))
                .build()
                .game(config("@^>").build())
                .start(1);
        assertThat(match.play(RIGHT).get().state())
                .extracting(DungeonState::hp, DungeonState::gold)
                .containsExactly(100, 10);
    }

    @Test
    void kindsCannotClash() {
        assertRefused("cellKinds.door", () -> CONFIG.withCellKind("door", CellKind.of('D', Colour.RED, "x")));
        assertRefused("glyph of rat", () -> CONFIG.withCellKind("rug", CellKind.of('r', Colour.RED, "x")));
        assertRefused("glyph of rune", () -> CONFIG.withItemKind("gem", CustomItemKind.of('*', Colour.RED, "x")));
    }

    @Test
    void aKindOfEnemyKeepsAGlyphThatTrapsAlsoHave() {
        DungeonRules rules = DungeonRules.of(DungeonConfig.standard()
                .withEnemyKind("bat", EnemyKind.builder().glyph("^").build())
                .withLevels(DungeonLevel.of("@^>")));
        assertThat(start(rules).map().enemyAt(new Position(1, 0))).containsExactly("bat");
        assertThat(start(rules).map().kindAt(new Position(1, 0))).isEqualTo("floor");
    }
}
