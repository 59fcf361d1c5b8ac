package games.referee.compatibility;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;

/** Offers the nested game that some stored saves are of. It is among the harness's tests, and private to this package. */
public final class LandingProvider implements RuleSetProvider {
    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return Landing.ruleSet();
    }
}
