package games.referee.dungeon.levels;

import games.referee.core.Dice;
import games.referee.dungeon.DungeonConfig;
import games.referee.dungeon.EnemyKind;
import games.referee.dungeon.Goal;
import games.referee.dungeon.ItemKind;
import games.referee.dungeon.StairsKind;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Warns of sound levels on which the game cannot be won, which their author is unlikely to have meant. */
public record DeadEnds(Layout layout, DungeonConfig config) {
    /** How many times all the HP on offer the fights must cost to be called hopeless, as the estimate is rough. */
    private static final int MARGIN = 2;

    public void warnOf(LevelParser level, int floor) {
        FloorPlan plan = layout.plans().get(floor);
        int entrance = floor == 0 ? plan.start() : plan.arrivalBy(StairsKind.DOWN);
        boolean mustKill = config.goal() == Goal.KILL && !(layout.hasExit() && plan.hasStairsDown());
        Flood reachable = new Flood(entrance, cell -> plan.canBePassed(cell, true));
        if (!reachesStairs(plan, reachable)) {
            warnOfStairs(level, plan, "These stairs are walled off from the way in.");
        } else if (plan.count(Glyphs.LOCKED_DOOR) > 0
                && count(floor - 1, Glyphs.KEY) + plan.keysInReach(entrance) == 0
                && !reachesStairs(plan, new Flood(entrance, cell -> plan.canBePassed(cell, false)))) {
            warnOfStairs(level, plan, "These stairs are behind a locked door, and no key lies before it.");
        }
        if (mustKill) {
            warnOfWalledOff(level, plan, reachable.all());
        }
        if (config.goal() == Goal.KILL && !plan.hasStairsDown()) {
            warnOfKilling(level, floor, entrance);
        }
    }

    private static boolean reachesStairs(FloorPlan plan, Flood flood) {
        while (flood.advance()) {
            if (flood.firstOnRim(cell -> plan.glyphAt(cell) == Glyphs.DOWN) != Cell.NOWHERE) {
                return true;
            }
        }
        return false;
    }

    private static void warnOfStairs(LevelParser level, FloorPlan plan, String message) {
        plan.cellsWith(glyph -> glyph == Glyphs.DOWN).forEach(cell -> level.warn(cell, message));
    }

    private static void warnOfWalledOff(LevelParser level, FloorPlan plan, CellSet reachable) {
        for (FloorPlan.Placement enemy : plan.enemies()) {
            if (!reachable.contains(enemy.cell())) {
                String place = "This enemy is walled off at " + Cell.position(enemy.cell());
                level.warn(enemy.cell(), place + ", and the game is won only by killing them all.");
            }
        }
    }

    private void warnOfKilling(LevelParser level, int floor, int entrance) {
        boolean isLast = layout.isLast(floor);
        Seq<FloorPlan> toClear =
                isLast ? layout.plans() : List.of(layout.plans().get(floor));
        Seq<FloorPlan.Placement> enemies = toClear.flatMap(FloorPlan::enemies);
        if (enemies.isEmpty()) {
            level.warn(
                    entrance,
                    "With no '>' here and no enemy to kill, "
                            + (isLast ? "nothing wins the game." : "the player goes straight on down."));
        } else if (costOfKilling(enemies, floor) > MARGIN * hpOnOffer(floor)) {
            level.warn(
                    entrance,
                    "With no '>' here, every enemy must be killed, which would take far more HP than the player has."
                            + " Add a '>', or set goal=explore to finish the floor by seeing all of it.");
        }
    }

    private long hpOnOffer(int floor) {
        return config.player().hp()
                + count(floor, Glyphs.of(ItemKind.POTION)) * config.potionHealing()
                + count(floor, Glyphs.of(ItemKind.FOOD)) * config.foodHealing();
    }

    /** The HP lost to blows back, by a player who has all the weapons and armor so far. */
    private long costOfKilling(Seq<FloorPlan.Placement> enemies, int floor) {
        Dice attack =
                improved(config.player().attack(), count(floor, Glyphs.of(ItemKind.WEAPON)) * config.weaponBonus());
        Dice defence =
                improved(config.player().defence(), count(floor, Glyphs.of(ItemKind.ARMOR)) * config.armorBonus());
        long cost = 0;
        for (EnemyKind kind : config.enemyKinds().values()) {
            long blowsBack = (16L * kind.hp() - 1) / Math.max(1, Fights.sixteenthsPerBlow(attack, kind.defence()));
            long each = Math.min(Integer.MAX_VALUE, blowsBack * Fights.sixteenthsPerBlow(kind.attack(), defence) / 16);
            cost += each * enemies.count(enemy -> enemy.glyph() == kind.glyph().charAt(0));
        }
        return cost;
    }

    private static Dice improved(Dice dice, long bonus) {
        return dice.plus((int) Math.min(bonus, Dice.MAX_MODIFIER - dice.modifier()));
    }

    /** On this floor and those above. */
    private long count(int floor, char glyph) {
        return layout.plans().take(floor + 1).foldLeft(0L, (sum, plan) -> sum + plan.count(glyph));
    }
}
