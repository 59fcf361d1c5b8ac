package games.referee.dungeon;

import static games.referee.dungeon.Dungeons.DUMMY;
import static games.referee.dungeon.Dungeons.assertRefused;
import static games.referee.dungeon.Dungeons.config;
import static games.referee.dungeon.Dungeons.start;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
    private static EnemyKind.Builder kind(String name, String glyph) {
        return EnemyKind.builder().name(name).glyph(glyph);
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
        assertRange("playerHp", 1, 1_000_000, n -> config("@").playerHp(n).build());
        assertRange("sightRadius", 1, 100, n -> config("@").sightRadius(n).build());
        assertRange("goldValue", 0, 1_000_000, n -> config("@").goldValue(n).build());
        assertRange(
                "potionHealing", 0, 1_000_000, n -> config("@").potionHealing(n).build());
        assertRange("foodHealing", 0, 1_000_000, n -> config("@").foodHealing(n).build());
        assertRange("weaponBonus", 0, 1_000_000, n -> config("@").weaponBonus(n).build());
        assertRange("armorBonus", 0, 1_000_000, n -> config("@").armorBonus(n).build());
        assertRange("hp", 1, 1_000_000, n -> kind("Imp", "i").hp(n).build());
        assertRange("range", 0, 3_000, n -> kind("Imp", "i").range(n).build());
    }

    @Test
    void listsAreBounded() {
        Seq<EnemyKind> kinds = List.range(0, 101)
                .map(i -> kind("Imp " + i, String.valueOf((char) (0x4e00 + i))).build());
        assertThat(config("@").enemyKinds(kinds.tail()).build().enemyKinds()).hasSize(100);
        assertRefused(
                "enemyKinds: must have at most 100",
                () -> config("@").enemyKinds(kinds).build());
        assertRefused("levels: must have 1 to 100 floors, but has 0", DungeonConfig::of);
        assertRefused(
                "but has 101",
                () -> config().levels(List.fill(101, DungeonLevel.of("@>"))).build());
    }

    @Test
    void aKindHasDefaultsAndIsKnownByItsNameInLowerCase() {
        EnemyKind troll = kind("Cave Troll", "T").build();
        assertThat(List.<Object>of(troll.kind(), troll.colour(), troll.hp(), troll.behaviour(), troll.range()))
                .containsExactly("cave troll", Colour.RED, 10, Behaviour.WANDER, 5);
        assertThat(List.of(troll.attack(), troll.defence())).containsOnly(Dice.of("1d6"));
        assertThat(kind("Will-o'-" + "o".repeat(32), "¥")
                        .behaviour(Behaviour.FLEE)
                        .build()
                        .range())
                .isEqualTo(2);
    }

    @Test
    void namesAndGlyphsMustBeFitToShow() {
        for (String name : List.of("", " Imp", "Imp\033", "a,b", "o".repeat(41))) {
            assertRefused("name: must be", () -> kind(name, "i").build());
        }
        for (String glyph : List.of("", "ab", " ", "\033", "\u200b", "\u0301", "\ud83d", "🐉")) {
            assertRefused("glyph: must be", () -> kind("Imp", glyph).build());
        }
    }

    @ParameterizedTest
    @CsvSource({"RAT, x, name", "Wall, x, name", "Dummy, x, name", "Imp, s, glyph", "Imp, $, glyph", "Imp, ., glyph"})
    void namesAndGlyphsMustNotClash(String name, String glyph, String key) {
        assertRefused(
                "enemyKinds[1]." + key,
                () -> config("@")
                        .enemyKinds(List.of(DUMMY, kind(name, glyph).build()))
                        .build());
    }

    @Test
    void aHostsGlyphComesBeforeTheCapitalOfASnake() {
        DungeonRules rules = DungeonRules.of(config("@SR¥")
                .enemyKinds(
                        List.of(kind("Spider", "S").build(), kind("Coin", "¥").build()))
                .build());
        assertThat(rules.view(start(rules)).enemies().map(LevelElement.Enemy::kind))
                .containsExactly("spider", "rat", "coin");
    }
}
