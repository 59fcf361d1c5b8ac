package com.example.shrunk.salvage;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyEvent.EnemyDestroyed;
import games.referee.galaxy.GalaxyRules;
import io.vavr.collection.List;

/** The host's own mod, in a package with no rules: each wreck repairs the ship, by more as the ledger grows. */
public final class Salvage implements RuleSetProvider {
    /** Is saved with the game. */
    record Ledger(int wrecks, int crates) {}

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return GalaxyRules.ruleSet()
                .variant("salvage")
                .keeping(
                        "ledger",
                        new Ledger(0, 0),
                        EnemyDestroyed.class,
                        (state, wreck, step) -> new Ledger(
                                state.value().wrecks() + 1,
                                state.value().crates() + wreck.cargo().size()))
                .on(
                        EnemyDestroyed.class,
                        (state, wreck, step) ->
                                List.of(new GalaxyAction.Heal(state.value().wrecks() + step.die(6))))
                .build();
    }
}
