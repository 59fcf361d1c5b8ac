package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.dungeon.config.Presets;
import games.referee.testkit.Playthroughs;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;

/** Small, crowded dungeons under odd numbers, so that short games reach every rule. */
final class Generated {
    private Generated() {}

    static Playthroughs<DungeonConfig, DungeonState, DungeonAction, DungeonEvent> games(int steps) {
        return Playthroughs.of(DungeonRules.ruleSet())
                .configs(Arbitraries.randomValue(Generated::config))
                .ledBy("explorer")
                .steps(steps);
    }

    static DungeonConfig config(Random random) {
        int floors = 1 + random.nextInt(3);
        boolean hasExit = random.nextBoolean();
        return DungeonConfig.builder()
                .player(PlayerConfig.builder()
                        .hp(List.of(3, 20, 100).get(random.nextInt(3)))
                        .attack(new Dice(2, 6, random.nextInt(20)))
                        .build())
                .sightRadius(1 + random.nextInt(5))
                .potionHealing(random.nextInt(30))
                .enemyKinds(Presets.KINDS.put("dummy", Dungeons.DUMMY))
                .levels(List.tabulate(floors, floor -> level(random, floor == 0, hasExit || floor < floors - 1)))
                .build();
    }

    private static DungeonLevel level(Random random, boolean isFirst, boolean hasStairsDown) {
        boolean isPacked = random.nextInt(8) == 0;
        int width = isPacked ? 14 : 3 + random.nextInt(9);
        int height = isPacked ? 12 : 2 + random.nextInt(5);
        String glyphs = isPacked ? "....#rrrsz" : "....................####rrsszd$!%/[<";
        LevelSketch sketch = DungeonLevel.sketch(width, height);
        for (int cell = 0; cell < width * height; cell++) {
            sketch.put(cell % width, cell / width, glyphs.charAt(random.nextInt(glyphs.length())));
        }
        sketch.put(random.nextInt(width), 0, isFirst || random.nextBoolean() ? '@' : '<');
        return (hasStairsDown ? sketch.put(random.nextInt(width), height - 1, '>') : sketch).build();
    }
}
