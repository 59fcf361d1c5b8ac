package games.referee.dungeon.play;

import games.referee.core.Dice;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.config.Limits;

/** The player's numbers. */
public record PlayerState(int hp, int gold, Dice attack, Dice defence) {
    PlayerState withHp(int left) {
        return left == hp ? this : new PlayerState(left, gold, attack, defence);
    }

    PlayerState having(ItemKind item, DungeonConfig config) {
        return switch (item) {
            case GOLD -> new PlayerState(hp, Math.min(Limits.MAX_GOLD, gold + config.goldValue()), attack, defence);
            case POTION -> withHp(Math.min(config.player().hp(), hp + config.potionHealing()));
            case FOOD -> withHp(Math.min(config.player().hp(), hp + config.foodHealing()));
            case WEAPON -> new PlayerState(hp, gold, improved(attack, config.weaponBonus()), defence);
            case ARMOR -> new PlayerState(hp, gold, attack, improved(defence, config.armorBonus()));
        };
    }

    /** The number that such an item raises. */
    int raisedBy(ItemKind item) {
        return switch (item) {
            case GOLD -> gold;
            case POTION, FOOD -> hp;
            case WEAPON -> attack.modifier();
            case ARMOR -> defence.modifier();
        };
    }

    private static Dice improved(Dice dice, int bonus) {
        return dice.plus(Math.min(bonus, Dice.MAX_MODIFIER - dice.modifier()));
    }
}
