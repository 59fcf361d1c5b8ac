package games.referee.core;

/**
 * Offers a rule set to {@link RuleSet#discover()}. Name the implementing class in
 * {@code META-INF/services/games.referee.core.RuleSetProvider}, and in a {@code provides} clause if you have a module.
 */
public interface RuleSetProvider {
    /** The rule set. */
    RuleSet<?, ?, ?, ?> ruleSet();
}
