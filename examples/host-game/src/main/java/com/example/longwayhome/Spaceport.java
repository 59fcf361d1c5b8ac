package com.example.longwayhome;

import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankLevel;
import games.referee.tank.TankNarrator;
import games.referee.tank.TankRules;

/** Scene four: a kind of tank of our own. */
final class Spaceport {
    private static final String TURRET = "turret";

    private Spaceport() {}

    static Scene<?, ?, ?, ?> scene() {
        var turret = EnemyKind.builder().hp(2).speed(0).points(250).build();
        var level = TankLevel.of(".......", ".OOXOO.", ".......", ".SS.SS.", "...%...")
                .withEnemies(EnemyStart.of(TURRET, 0, 0), EnemyStart.of(TURRET, 6, 0));
        var config = TankConfig.standard().withEnemyKind(TURRET, turret).withLevels(level);
        return new Scene<>(
                "The spaceport: two turrets guard the last shuttle.",
                TankRules.ruleSet().game(config),
                Spaceport::tell,
                "hunter");
    }

    private static String tell(TankEvent event) {
        return event instanceof TankEvent.EnemyDestroyed wreck && wreck.kind().equals(TURRET)
                ? "A turret falls silent."
                : TankNarrator.INSTANCE.narrate(event);
    }
}
