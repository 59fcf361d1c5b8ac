package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class ConfigTest {
    private static EnemyKind.Builder kind(String glyph) {
        return EnemyKind.builder().glyph(glyph);
    }

    private static void assertRange(String path, int min, int max, IntFunction<Object> build) {
        assertThat(build.apply(min)).isNotEqualTo(build.apply(max));
        assertRefused(
                path + ": must be from " + min + " to " + max,
                () -> assertThat(build.apply(min - 1)).isNull());
        assertRefused(
                path + ": must be from " + min + " to " + max,
                () -> assertThat(build.apply(max + 1)).isNull());
    }

    @Test
    void everyNumberIsBounded() {
        assertRange("hp", 1, 1_000_000, n -> PlayerConfig.builder().hp(n).build());
        assertRange("sightRadius", 1, 100, n -> config("@").sightRadius(n).build());
        assertRange("goldValue", 0, 1_000_000, n -> config("@").goldValue(n).build());
        assertRange(
                "potionHealing", 0, 1_000_000, n -> config("@").potionHealing(n).build());
        assertRange("foodHealing", 0, 1_000_000, n -> config("@").foodHealing(n).build());
        assertRange("weaponBonus", 0, 1_000_000, n -> config("@").weaponBonus(n).build());
        assertRange("armorBonus", 0, 1_000_000, n -> config("@").armorBonus(n).build());
        assertRange("hp", 1, 1_000_000, n -> kind("i").hp(n).build());
        assertRange("range", 0, 3_000, n -> kind("i").range(n).build());
    }

    private static DungeonConfig withKind(String name, String glyph) {
        return config("@").build().withEnemyKind(name, kind(glyph).build());
    }

    @Test
    void listsAreBounded() {
        SortedMap<String, EnemyKind> kinds = List.range(0, 101)
                .toSortedMap(
                        i -> "imp-" + i,
                        i -> kind(String.valueOf((char) (0x4e00 + i))).build());
        assertThat(config("@").enemyKinds(kinds.tail()).build().enemyKinds()).hasSize(100);
        assertRefused(
                "enemyKinds: must have at most 100",
                () -> config("@").enemyKinds(kinds).build());
        assertRefused("levels: must have 1 to 100 floors, but has 0", DungeonConfig.standard()::withLevels);
        assertRefused(
                "but has 101",
                () -> config().levels(List.fill(101, DungeonLevel.of("@>"))).build());
    }

    @Test
    void aKindHasDefaults() {
        EnemyKind troll = kind("T").build();
        assertThat(List.<Object>of(troll.colour(), troll.hp(), troll.behaviour(), troll.range()))
                .containsExactly(Colour.RED, 10, Behaviour.WANDER, 5);
        assertThat(List.of(troll.attack(), troll.defence())).containsOnly(Dice.of("1d6"));
        assertThat(kind("¥").behaviour(Behaviour.FLEE).build().range()).isEqualTo(2);
    }

    @Test
    void namesAndGlyphsMustBeFitToShow() {
        assertThat(withKind("ö".repeat(40), "i").enemyKinds()).hasSize(5);
        assertThat(withKind("ra\u030atta", "i")
                        .withEnemyKind("चूहा", kind("c").build())
                        .enemyKinds())
                .hasSize(6);
        for (String name : List.of("", "\u030a", "Imp", "an imp", "imp\033", "a.b", "o".repeat(41))) {
            assertRefused("is not a name", () -> withKind(name, "i"));
        }
        for (String glyph : List.of("", "ab", " ", "\033", "\u200b", "\u0301", "\ud83d", "🐉")) {
            assertRefused("glyph: must be", () -> kind(glyph).build());
        }
    }

    @Test
    void namesAndGlyphsMustNotClash() {
        assertRefused("enemyKinds.wall: has a name that is taken", () -> withKind("wall", "w"));
        assertRefused("enemyKinds.troll.glyph: 's' is also the glyph of snake", () -> withKind("troll", "s"));
        assertRefused("enemyKinds.imp.glyph: '$' is also the glyph of gold", () -> withKind("imp", "$"));
    }

    @Test
    void aHostsGlyphComesBeforeTheCapitalOfASnake() {
        DungeonConfig config =
                withKind("cave-spider", "S").withEnemyKind("coin", kind("¥").build());
        DungeonRules rules = DungeonRules.of(
                config.withLevels(DungeonLevels.parse("@SR¥", config).get()));
        assertThat(rules.view(start(rules)).enemies().map(enemy -> enemy.kind() + ": " + enemy.name()))
                .containsExactly("cave-spider: Cave spider", "rat: Rat", "coin: Coin");
    }

    @Test
    void aNullAmongTheLevelsOrKindsIsRefusedWithItsKey() {
        DungeonConfig config = DungeonConfig.standard();
        assertRefused("levels[1]: must not be null", () -> config.withLevels(DungeonLevel.of("@>"), null));
        assertRefused("enemyKinds.imp: must not be null", () -> config.withEnemyKind("imp", null));
        assertRefused("enemyKinds: must not have null for a name", () -> withKind(null, "i"));
        assertRefused(
                "enemyKinds: must not have null for a name",
                () -> config("@")
                        .enemyKinds(TreeMap.of((String) null, Dungeons.DUMMY))
                        .build());
    }
}
