package games.referee.dungeon;

import games.referee.core.Dice;

/** The player's numbers. */
record Hero(int hp, int gold, Dice attack, Dice defence) {
    static final int MAX_GOLD = 1_000_000_000;

    static Hero fresh(DungeonConfig config) {
        return new Hero(
                config.player().hp(),
                0,
                config.player().attack(),
                config.player().defence());
    }

    Hero withHp(int left) {
        return left == hp ? this : new Hero(left, gold, attack, defence);
    }

    Hero having(ItemKind item, DungeonConfig config) {
        return switch (item) {
            case GOLD -> new Hero(hp, Math.min(MAX_GOLD, gold + config.goldValue()), attack, defence);
            case POTION -> withHp(Math.min(config.player().hp(), hp + config.potionHealing()));
            case FOOD -> withHp(Math.min(config.player().hp(), hp + config.foodHealing()));
            case WEAPON -> new Hero(hp, gold, improved(attack, config.weaponBonus()), defence);
            case ARMOR -> new Hero(hp, gold, attack, improved(defence, config.armorBonus()));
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
