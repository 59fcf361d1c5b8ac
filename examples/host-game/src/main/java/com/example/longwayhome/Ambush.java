package com.example.longwayhome;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyNarrator;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.Ship;
import games.referee.galaxy.Shooter;

/** Scene one: a preset with two numbers changed. */
final class Ambush {
    private Ambush() {}

    static Scene<?, ?, ?, ?> scene() {
        var lastStand = GalaxyConfig.lastStand();
        var config = lastStand.toBuilder()
                .firstShip(Ship.of(10, 10, 8, 100, Cargo.REACTOR))
                .executor(lastStand.executor().toBuilder().health(50).build())
                .build();
        return new Scene<>(
                "The ambush: a crippled flagship blocks the way. Attack it.",
                GalaxyRules.ruleSet().game(config),
                Ambush::tell,
                "careful");
    }

    private static String tell(GalaxyEvent event) {
        if (event instanceof GalaxyEvent.ShotHit hit && hit.shooter() == Shooter.ENEMY) {
            return "Alarms howl. Hull at " + hit.healthLeft() + "%.";
        }
        if (event instanceof GalaxyEvent.GameWon) {
            return "The flagship breaks up, and its debris knocks you out of orbit.";
        }
        return GalaxyNarrator.INSTANCE.narrate(event);
    }
}
