package games.referee.zombicide.internal;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.zombicide.ZombicideRules;

/** Offers Zombicide to {@link RuleSet#discover()}. */
public final class ZombicideProvider implements RuleSetProvider {
    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return ZombicideRules.ruleSet();
    }
}
