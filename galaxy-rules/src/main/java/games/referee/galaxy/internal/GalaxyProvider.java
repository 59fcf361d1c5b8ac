package games.referee.galaxy.internal;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.galaxy.GalaxyRules;

/** Offers Galaxy Warriors to {@link RuleSet#discover()}. */
public final class GalaxyProvider implements RuleSetProvider {
    /** For the service loader. */
    public GalaxyProvider() {}

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return GalaxyRules.ruleSet();
    }
}
