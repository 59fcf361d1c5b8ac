package games.referee.dungeon;

import games.referee.core.Dice;

/** A bot's rough idea of what is worth going for. */
final class Appraisal {
    private Appraisal() {}

    static boolean isPrize(LevelElement thing, LevelElement.Player player, boolean isHunting) {
        if (thing instanceof LevelElement.Enemy enemy) {
            return isHunting || isCheapToKill(enemy, player);
        }
        boolean heals = thing instanceof LevelElement.Item item
                && (item.kind() == ItemKind.POTION || item.kind() == ItemKind.FOOD);
        return !heals || player.hp() < player.maxHp();
    }

    /** Whether the blows that it takes would draw less than an eighth of the player's HP. */
    private static boolean isCheapToKill(LevelElement.Enemy enemy, LevelElement.Player player) {
        long dealt = sixteenthsPerBlow(player.attack(), enemy.defence());
        long taken = sixteenthsPerBlow(enemy.attack(), player.defence());
        return 8L * enemy.hp() * taken < dealt * player.hp();
    }

    /** The mean damage, were the difference of the rolls spread evenly over the middle half of its range. */
    private static long sixteenthsPerBlow(Dice attack, Dice defence) {
        long mean = 8L * (attack.min() + attack.max() - defence.min() - defence.max());
        long spread = 4L * (attack.max() - attack.min() + defence.max() - defence.min());
        return Math.abs(mean) >= spread ? Math.max(0, mean) : (mean + spread) * (mean + spread) / (4 * spread);
    }
}
