package com.example.longwayhome;

import games.referee.galaxy.Cargo;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.galaxy.Ship;
import games.referee.galaxy.Shooter;
import io.vavr.control.Option;

/** Scene one: a preset with two numbers changed. */
final class Ambush {
    private Ambush() {}

    static Scene<?, ?, ?> scene() {
        var lastStand = GalaxyConfig.lastStand();
        var config = lastStand.toBuilder()
                .firstShip(Ship.of(10, 10, 8, 100, Cargo.REACTOR))
                .executor(lastStand.executor().toBuilder().health(50).build())
                .build();
        var rules = GalaxyRules.ruleSet()
                .variant("ambush")
                .summary("The ambush: a crippled flagship blocks the way. Attack it.")
                .narrate(
                        GalaxyEvent.ShotHit.class,
                        hit -> Option.when(
                                hit.shooter() == Shooter.ENEMY, "Alarms howl. Hull at " + hit.healthLeft() + "%."))
                .narrate(
                        GalaxyEvent.GameWon.class,
                        won -> Option.some("The flagship breaks up, and its debris knocks you out of orbit."))
                .build();
        return new Scene<>(
                rules.game(config),
                "careful",
                GalaxyAction.class,
                GalaxyEvent.class,
                Move.Ambush::new,
                game -> new Saved.Ambush((GalaxySnapshot) game));
    }
}
