package games.referee.tank.internal;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.tank.TankRules;

/** Offers the tank battle to {@link RuleSet#discover()}. */
public final class TankProvider implements RuleSetProvider {
    /** For the service loader. */
    public TankProvider() {}

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return TankRules.ruleSet();
    }
}
