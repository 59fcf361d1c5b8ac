package com.example.sweep;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.GalaxyEvent;
import games.referee.galaxy.GalaxyRules;
import java.util.List;

/** A mod with a bug that few games meet. */
public final class FaultyGalaxy implements RuleSetProvider {
    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return GalaxyRules.ruleSet()
                .variant("faulty-galaxy")
                .on(GalaxyEvent.ShotHit.class, (state, hit, step) -> {
                    if (step.chance(1, 500)) {
                        throw new IllegalStateException("a rare bug");
                    }
                    return List.of();
                })
                .build();
    }
}
