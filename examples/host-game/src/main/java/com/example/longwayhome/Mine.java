package com.example.longwayhome;

import games.referee.core.Dice;
import games.referee.dungeon.Behaviour;
import games.referee.dungeon.Colour;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.DungeonLevel;
import games.referee.dungeon.DungeonRules;
import games.referee.dungeon.DungeonSnapshot;
import games.referee.dungeon.EnemyKind;
import io.vavr.control.Option;

/** Scene two: an enemy of our own, on a level built in code. */
final class Mine {
    private static final String CRAB = "rock-crab";

    private Mine() {}

    static Scene<?, ?, ?> scene() {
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
        var rules = DungeonRules.ruleSet()
                .variant("mine")
                .summary("The mine: you have crashed through its roof. Find the way out.")
                .narrate(
                        DungeonEvent.EnemyKilled.class,
                        killed -> Option.when(
                                killed.kind().equals(CRAB), "The rock crab's shell cracks, and the tunnel is clear."))
                .narrate(DungeonEvent.GameWon.class, won -> Option.some("Daylight, and the roofs of a town."))
                .build();
        return new Scene<>(
                rules.game(config),
                "explorer",
                DungeonAction.class,
                DungeonEvent.class,
                Move.Mine::new,
                game -> new Saved.Mine((DungeonSnapshot) game));
    }
}
