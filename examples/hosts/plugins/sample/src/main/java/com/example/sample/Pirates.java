package com.example.sample;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.EnemyMove;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import io.vavr.collection.List;

/** Galaxy where patrols often hold their fire, and each wreck repairs more than the last. */
public final class Pirates implements RuleSetProvider {
    record Loot(int wrecks) {}

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return GalaxyRules.ruleSet()
                .variant("pirates")
                .define(
                        GalaxyRules.BRAIN,
                        "wary",
                        (view, step) -> step.chance(1, 2) ? new EnemyMove.Wait() : new EnemyMove.Fire())
                .configure(config -> config.toBuilder()
                        .patrol(config.patrol().toBuilder().brain("wary").build())
                        .build())
                .keeping(
                        "loot",
                        new Loot(0),
                        GalaxyEvent.EnemyDestroyed.class,
                        (state, wreck, step) -> new Loot(state.value().wrecks() + 1))
                .on(
                        GalaxyEvent.EnemyDestroyed.class,
                        (state, wreck, step) ->
                                List.of(new GalaxyAction.Heal(state.value().wrecks())))
                .build();
    }
}
