package games.referee.zombicide;

import static games.referee.zombicide.Positions.CLASSIC;
import static games.referee.zombicide.Positions.COMPANION;
import static games.referee.zombicide.Positions.assertInvalid;
import static games.referee.zombicide.Positions.given;
import static games.referee.zombicide.Positions.party;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Match;
import games.referee.core.RuleSet;
import games.referee.json.Saves;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ConfigTest {
    private static void assertRange(String path, int min, int max, Function<Integer, Object> make) {
        assertThat(make.apply(min)).isNotEqualTo(make.apply(max));
        assertInvalid(() -> assertThat(make.apply(min - 1)).isNull(), path + ": must be");
        assertInvalid(() -> assertThat(make.apply(max + 1)).isNull(), path + ": must be");
    }

    private static void assertSetting(
            String path, int min, int max, BiFunction<ZombicideConfig.Builder, Integer, ZombicideConfig.Builder> set) {
        assertRange(
                path, min, max, value -> set.apply(COMPANION.toBuilder(), value).build());
    }

    private static void assertRefused(ZombicideConfig.Builder builder, String message) {
        assertInvalid(builder::build, message);
    }

    private static Zone zone(String id, String... neighbours) {
        return Zone.builder().id(id).neighbours(List.of(neighbours)).spawn(true).build();
    }

    private static ZombicideConfig.Builder board(Zone... zones) {
        return ZombicideConfig.builder().zones(List.of(zones));
    }

    @Test
    void everyNumberIsBounded() {
        assertSetting("actions", 1, 100, ZombicideConfig.Builder::actions);
        assertSetting("woundLimit", 1, 100, ZombicideConfig.Builder::woundLimit);
        assertSetting("capacity", 0, 100, ZombicideConfig.Builder::capacity);
        assertSetting("hands", 1, 10, ZombicideConfig.Builder::hands);
        assertSetting("searches", 0, 100, ZombicideConfig.Builder::searches);
        assertSetting("unarmedDamage", 1, 100, ZombicideConfig.Builder::unarmedDamage);
        assertSetting("xpPerKill", 0, 1_000_000, ZombicideConfig.Builder::xpPerKill);
        assertSetting("winXp", 1, Integer.MAX_VALUE, ZombicideConfig.Builder::winXp);
        assertSetting("zombieWoundLimit", 1, 100, ZombicideConfig.Builder::zombieWoundLimit);
        assertSetting("zombieActions", 0, 10, ZombicideConfig.Builder::zombieActions);
        assertSetting("zombieDamage", 1, 100, ZombicideConfig.Builder::zombieDamage);
        assertSetting("zombiesPerSurvivor", 0, 100, ZombicideConfig.Builder::zombiesPerSurvivor);
        assertSetting("maxSurvivors", 1, 200, ZombicideConfig.Builder::maxSurvivors);
        assertSetting("maxZombies", 0, 1_000, ZombicideConfig.Builder::maxZombies);
        assertSetting("arrivals.red", 0, 100, (config, red) -> config.arrivals(new ByLevel(1, 2, 3, red)));
        assertSetting("hitTenths.blue", 0, 10, (config, blue) -> config.hitTenths(new ByLevel(blue, 2, 3, 4)));
        assertRefused(ZombicideConfig.builder().startedAt(Option.some(-1L)), "startedAt: must be from 0");
        assertRefused(party(CLASSIC, "Ana", "Bo").toBuilder().maxZombies(3), "zombiesPerSurvivor: gives 4 zombies");
    }

    @Test
    void itemsAndSkillsAreChecked() {
        assertRange(
                "damage",
                0,
                100,
                damage -> Item.builder().id("club").damage(damage).build());
        assertRange(
                "extraLives",
                0,
                10,
                lives -> Skill.builder()
                        .id("cat")
                        .level(Level.RED)
                        .extraLives(lives)
                        .build());
        assertInvalid(Item.builder().id("x").rangedDamage(1)::build, "damage: must be at least 1");
        assertInvalid(Item.builder().id("x").splash(1)::build, "damage: must be at least 1");
        assertInvalid(Item.builder().id("x").stuns(true)::build, "damage: must be at least 1");
        assertInvalid(Item.builder().id("x").useCost(1)::build, "useCost: must be 0");
        assertInvalid(Skill.builder().id("x").level(Level.BLUE)::build, "level: must be yellow");
        assertRefused(
                ZombicideConfig.builder()
                        .items(CLASSIC.items().append(CLASSIC.items().head())),
                "items[7].id: 'baseball-bat' is given twice");
        assertRefused(
                ZombicideConfig.builder()
                        .skills(CLASSIC.skills().append(CLASSIC.skills().last())),
                "skills[6].id: 'plus-one-life' is given twice");
        assertRefused(
                ZombicideConfig.builder()
                        .items(List.range(0, 65)
                                .map(n -> Item.builder().id("i" + n).build())),
                "items: must have from 0 to 64 entries, but has 65");
    }

    @Test
    void idsAreShortLowerCaseWords() {
        assertThat(Item.builder().id("a".repeat(60)).build().id()).hasSize(60);
        for (String id : List.of("", "Axe", "fire axe", "axe!", "a".repeat(61))) {
            assertInvalid(Item.builder().id(id)::build, "id: must be 1 to 60 of a-z");
            assertInvalid(Skill.builder().id(id).level(Level.RED)::build, "id: must be");
            assertInvalid(Zone.builder().id(id)::build, "id: must be");
        }
    }

    @Test
    void aNullIsRefusedWithItsKey() {
        assertRefused(CLASSIC.toBuilder().survivors(List.of("Ana", null)), "survivors[1]: must not be null");
        assertRefused(CLASSIC.toBuilder().marks(CLASSIC.marks().prepend(null)), "marks[0]: must not be null");
        assertRefused(CLASSIC.toBuilder().items(CLASSIC.items().append(null)), "items[7]: must not be null");
        assertRefused(CLASSIC.toBuilder().skills(CLASSIC.skills().append(null)), "skills[6]: must not be null");
        assertRefused(CLASSIC.toBuilder().zones(CLASSIC.zones().append(null)), "zones[1]: must not be null");
        assertRefused(CLASSIC.toBuilder().startedAt(Option.some(null)), "startedAt: must be none or a time");
        assertInvalid(() -> zone("a", "b", null), "neighbours[1]: must not be null");
        assertInvalid(() -> new Mark(1, null), "level: must be yellow");
    }

    @Test
    void theLargestStartSavesAndLoads() {
        var ids = List.range(100, 164).map(n -> "x".repeat(57) + n);
        var config = board(ids.map(id -> zone(id, ids.remove(id).toJavaArray(String[]::new)))
                        .toJavaArray(Zone[]::new))
                .items(ids.map(id -> Item.builder().id(id).build()))
                .skills(ids.map(id -> Skill.builder().id(id).level(Level.RED).build()))
                .marks(List.rangeClosed(1, 64).map(xp -> new Mark(xp, Level.RED)))
                .maxSurvivors(200)
                .survivors(List.range(100, 300).map(n -> "🧟".repeat(57) + n))
                .maxZombies(1_000)
                .zombiesPerSurvivor(5)
                .build();
        var match = Match.start(ZombicideRules.of(config), 1);
        var loaded = Saves.read(
                ZombicideRules.ruleSet(), Saves.write(ZombicideRules.ruleSet().game(config), match));
        assertThat(loaded.get().match().state()).isEqualTo(match.state());
    }

    @Test
    void marksRise() {
        assertRefused(
                ZombicideConfig.builder().marks(List.of(new Mark(6, Level.YELLOW), new Mark(6, Level.RED))),
                "marks[1].xp: must be above the mark before, 6");
        assertRefused(
                ZombicideConfig.builder().marks(List.rangeClosed(1, 65).map(xp -> new Mark(xp, Level.RED))),
                "marks: must have");
        assertInvalid(() -> CLASSIC.marks().append(new Mark(0, Level.RED)), "xp: must be at least 1");
        assertInvalid(() -> CLASSIC.marks().append(new Mark(1, Level.BLUE)), "level: must be yellow");
    }

    @Test
    void theFirstSurvivorsHaveGoodNames() {
        assertInvalid(() -> party(CLASSIC), "survivors: must have from 1 to 100 entries, but has 0");
        assertInvalid(() -> party(CLASSIC, "Ana", " ANA"), "survivors[1]: the name ' ANA' is given twice");
        assertInvalid(() -> party(CLASSIC, "a;b"), "survivors[0]: the name 'a;b' holds a control character");
        assertInvalid(() -> party(CLASSIC, "a".repeat(61)), "survivors[0]: the name 'aaa");
    }

    @Test
    void theBoardIsJoinedBothWays() {
        assertRefused(board(), "zones: must have from 1 to 64");
        assertRefused(board(zone("a", "b")), "zones[0].neighbours[0]: 'b' is not another zone");
        assertRefused(board(zone("a", "a")), "zones[0].neighbours[0]: 'a' is not another zone");
        assertRefused(board(zone("a", "b", "b"), zone("b", "a")), "zones[0].neighbours[1]: 'b' is given twice");
        assertRefused(board(zone("a", "b"), zone("b")), "zones[0].neighbours[0]: 'b' must list 'a'");
        assertRefused(board(zone("a"), zone("b")), "zones[1]: cannot be reached");
        assertRefused(board(Zone.builder().id("a").build()), "zones: must have a zone with spawn");
    }

    @Test
    void theDescriptorIsDiscoveredWithItsPresets() {
        assertThat(RuleSet.discover().map(RuleSet::id)).containsExactly("zombicide");
        assertThat(ZombicideRules.ruleSet().presets().keysIterator().toList())
                .containsExactly("classic", "kata", "companion", "streets", "survivor-kata", "outbreak");
        assertThat(ZombicideRules.of(COMPANION)
                        .view(given(COMPANION, "award Ana 6; end-round").state())
                        .zombies())
                .isEmpty();
    }
}
