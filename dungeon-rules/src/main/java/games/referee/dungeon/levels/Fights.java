package games.referee.dungeon.levels;

import games.referee.core.Dice;

/** A rough idea of how a fight goes, in integers and without counting any dice. */
public final class Fights {
    private Fights() {}

    /** The mean damage, were the difference of the rolls spread evenly over the middle half of its range. */
    public static long sixteenthsPerBlow(Dice attack, Dice defence) {
        long mean = 8L * (attack.min() + attack.max() - defence.min() - defence.max());
        long spread = 4L * (attack.max() - attack.min() + defence.max() - defence.min());
        return Math.abs(mean) >= spread ? Math.max(0, mean) : (mean + spread) * (mean + spread) / (4 * spread);
    }
}
