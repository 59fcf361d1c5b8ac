package games.referee.dungeon.play;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.PlayerConfig;
import games.referee.dungeon.config.Limits;

/** The player's numbers. */
public record PlayerState(int hp, int gold, int keys, DiceExpression attack, DiceExpression defence) {
    /** An expression's dice, at most 200, take no more than this from its highest total. */
    private static final int MOST_TAKEN = 200;

    PlayerState withHp(int left) {
        return left == hp ? this : new PlayerState(left, gold, keys, attack, defence);
    }

    PlayerState withKeys(int count) {
        return new PlayerState(hp, gold, Math.min(Limits.MAX_AMOUNT, count), attack, defence);
    }

    PlayerState having(ItemKind item, DungeonConfig config) {
        return switch (item) {
            case GOLD ->
                new PlayerState(hp, Math.min(Limits.MAX_GOLD, gold + config.goldValue()), keys, attack, defence);
            case POTION -> withHp(Math.min(config.player().hp(), hp + config.potionHealing()));
            case FOOD -> withHp(Math.min(config.player().hp(), hp + config.foodHealing()));
            case WEAPON -> new PlayerState(hp, gold, keys, improved(attack, config.weaponBonus()), defence);
            case ARMOR -> new PlayerState(hp, gold, keys, attack, improved(defence, config.armorBonus()));
        };
    }

    /** The number that such an item raises: for plain dice the modifier, and for any others the bonus so far. */
    int raisedBy(ItemKind item, PlayerConfig config) {
        return switch (item) {
            case GOLD -> gold;
            case POTION, FOOD -> hp;
            case WEAPON -> attack instanceof Dice plain ? plain.modifier() : attackBonus(config);
            case ARMOR -> defence instanceof Dice plain ? plain.modifier() : defenceBonus(config);
        };
    }

    public int attackBonus(PlayerConfig config) {
        return attack.min() - config.attackExpression().min();
    }

    public int defenceBonus(PlayerConfig config) {
        return defence.min() - config.defenceExpression().min();
    }

    /** How much can be added to dice with their modifier sure to stay within its limit. */
    public static int roomFor(DiceExpression dice) {
        return Math.max(
                0, Dice.MAX_MODIFIER - (dice instanceof Dice plain ? plain.modifier() : dice.max() + MOST_TAKEN));
    }

    private static DiceExpression improved(DiceExpression dice, int bonus) {
        return dice.plus(Math.min(bonus, roomFor(dice)));
    }
}
