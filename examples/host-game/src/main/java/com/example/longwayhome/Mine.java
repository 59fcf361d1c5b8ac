package com.example.longwayhome;

import games.referee.core.Dice;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.Colour;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonNarrator;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.EnemyKind;

/** Scene two: an enemy of our own, on a level built in code. */
final class Mine {
    private static final String CRAB = "rock-crab";

    private Mine() {}

    static Scene<?, ?, ?, ?> scene() {
        var crab = EnemyKind.builder()
                .glyph("c")
                .colour(Colour.CYAN)
                .hp(12)
                .attack(Dice.of("2d4+1"))
                .defence(Dice.of("1d4+2"))
                .behaviour(Behaviour.CHASE)
                .build();
        var level = DungeonLevel.sketch(21, 5)
                .room(0, 0, 21, 5)
                .fill(8, 1, 4, 1, '#')
                .fill(8, 3, 4, 1, '#')
                .put(2, 2, '@')
                .put(10, 2, 'c')
                .put(15, 1, '!')
                .put(19, 2, '>')
                .build();
        var config = DungeonConfig.standard().withEnemyKind(CRAB, crab).withLevels(level);
        return new Scene<>(
                "The mine: you have crashed through its roof. Find the way out.",
                DungeonRules.ruleSet().game(config),
                Mine::tell,
                "explorer");
    }

    private static String tell(DungeonEvent event) {
        if (event instanceof DungeonEvent.EnemyKilled killed && killed.kind().equals(CRAB)) {
            return "The rock crab's shell cracks, and the tunnel is clear.";
        }
        if (event instanceof DungeonEvent.GameWon) {
            return "Daylight, and the roofs of a town.";
        }
        return DungeonNarrator.INSTANCE.narrate(event);
    }
}
