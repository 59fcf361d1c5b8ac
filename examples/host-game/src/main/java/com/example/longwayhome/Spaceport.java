package com.example.longwayhome;

import games.referee.tank.EnemyKind;
import games.referee.tank.EnemyStart;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankEvent;
import games.referee.tank.TankLevel;
import games.referee.tank.TankRules;
import games.referee.tank.TankSnapshot;
import io.vavr.control.Option;

/** Scene four: a kind of tank of our own. */
final class Spaceport {
    private static final String TURRET = "turret";

    private Spaceport() {}

    static Scene<?, ?, ?> scene() {
        var turret = EnemyKind.builder().hp(2).speed(0).points(250).build();
        var level = TankLevel.of(".......", ".OOXOO.", ".......", ".SS.SS.", "...%...")
                .withEnemies(EnemyStart.of(TURRET, 0, 0), EnemyStart.of(TURRET, 6, 0));
        var config = TankConfig.standard().withEnemyKind(TURRET, turret).withLevels(level);
        var rules = TankRules.ruleSet()
                .variant("spaceport")
                .summary("The spaceport: two turrets guard the last shuttle.")
                .narrate(
                        TankEvent.EnemyDestroyed.class,
                        wreck -> Option.when(wreck.kind().equals(TURRET), "A turret falls silent."))
                .build();
        return new Scene<>(
                rules.game(config),
                "hunter",
                TankAction.class,
                TankEvent.class,
                Move.Spaceport::new,
                game -> new Saved.Spaceport((TankSnapshot) game));
    }
}
