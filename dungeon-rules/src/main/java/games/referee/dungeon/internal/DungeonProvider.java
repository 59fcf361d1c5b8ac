package games.referee.dungeon.internal;

import games.referee.core.RuleSet;
import games.referee.core.RuleSetProvider;
import games.referee.dungeon.DungeonRules;

/** Offers the dungeon to {@link RuleSet#discover()}. */
public final class DungeonProvider implements RuleSetProvider {
    /** For the service loader. */
    public DungeonProvider() {}

    @Override
    public RuleSet<?, ?, ?, ?> ruleSet() {
        return DungeonRules.ruleSet();
    }
}
