package games.referee.galaxy;

import games.referee.core.Fraction;
import games.referee.core.Require;
import games.referee.core.Step;
import games.referee.galaxy.config.Limits;

/** The two formulas of a fight, for a host that shows odds or runs fights of its own. */
public final class Combat {
    private final int luckDie;
    private final int baseDamage;

    private Combat(GalaxyConfig config) {
        luckDie = config.luckDie();
        baseDamage = config.baseDamage();
    }

    /** The formulas of the standard game. */
    public static Combat standard() {
        return of(GalaxyConfig.standard());
    }

    /** The formulas with the config's luck die and base damage. */
    public static Combat of(GalaxyConfig config) {
        return new Combat(config);
    }

    /** The chance that a shot hits: the shooter's luck in 10, as standard. */
    public Fraction hitChance(int luck) {
        return Fraction.of(checkedLuck(luck), luckDie);
    }

    /** Throws the luck die for one shot. Outside a rule set, {@link Step#run} gives a step. */
    public boolean hits(int luck, Step<?> step) {
        return step.chance(checkedLuck(luck), luckDie);
    }

    /**
     * The damage of a hit: 10 × strength ÷ armor, rounded up, as standard.
     *
     * @param strength the shooter's, from 1 to 1,000
     * @param armor the target's, from 1 to 1,000
     */
    public int damage(int strength, int armor) {
        Require.range("strength", strength, 1, Limits.STAT);
        Require.range("armor", armor, 1, Limits.STAT);
        return (baseDamage * strength + armor - 1) / armor;
    }

    private int checkedLuck(int luck) {
        return Require.range("luck", luck, 1, luckDie);
    }
}
