package games.referee.dungeon.play;

import games.referee.core.Dice;
import games.referee.core.DiceExpression;
import games.referee.core.Step;
import games.referee.dungeon.Blow;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.levels.Cell;
import java.util.function.BiFunction;

/** An attack: one blow, and one blow back from a defender that survives it. */
final class Combat {
    /** A walk remembers a part by its identity, and in TeaVM each use of a method reference makes a new one. */
    private static final BiFunction<Swing, Step<DungeonEvent>, Integer> LAND = Swing::land;

    private Combat() {}

    static void playerAttacks(Draft draft, int slot, Step<DungeonEvent> step) {
        if (enemySurvives(draft, slot, false, step)) {
            playerSurvives(draft, slot, true, step);
        }
    }

    static void enemyAttacks(Draft draft, int slot, Step<DungeonEvent> step) {
        // With the shortest sight, an attacker can come into view and die within one turn.
        draft.notice(slot);
        if (playerSurvives(draft, slot, false, step)) {
            enemySurvives(draft, slot, true, step);
        }
    }

    private static boolean enemySurvives(Draft draft, int slot, boolean counter, Step<DungeonEvent> step) {
        EnemyState enemy = draft.here.enemy(slot);
        Breed breed = draft.breedOf(slot);
        int cell = draft.here.cellOf(slot);
        DiceExpression defence = breed.kind().defenceExpression();
        int hpLeft = step.merged(
                new Swing(true, enemy.id(), breed.name(), cell, draft.player.attack(), defence, enemy.hp(), counter),
                LAND);
        leaveEnemy(draft, slot, hpLeft, step);
        return hpLeft > 0;
    }

    private static boolean playerSurvives(Draft draft, int slot, boolean counter, Step<DungeonEvent> step) {
        int id = draft.here.enemy(slot).id();
        Breed breed = draft.breedOf(slot);
        int cell = draft.here.cellOf(slot);
        DiceExpression attack = breed.kind().attackExpression();
        int hpLeft = step.merged(
                new Swing(false, id, breed.name(), cell, attack, draft.player.defence(), draft.player.hp(), counter),
                LAND);
        leavePlayer(draft, hpLeft, breed.name(), step);
        return hpLeft > 0;
    }

    /** Leaves an enemy with so much HP, and dead if that is none. */
    static void leaveEnemy(Draft draft, int slot, int hp, Step<DungeonEvent> step) {
        EnemyState enemy = draft.here.enemy(slot);
        int cell = draft.here.cellOf(slot);
        draft.here.replace(slot, enemy.withHp(hp));
        if (hp == 0) {
            step.emit(
                    new DungeonEvent.EnemyKilled(enemy.id(), draft.breedOf(slot).name(), Cell.x(cell), Cell.y(cell)));
            Goals.enemyGone(draft, step);
        }
    }

    /** Leaves the player with so much HP, and dead if that is none. */
    static void leavePlayer(Draft draft, int hp, String cause, Step<DungeonEvent> step) {
        draft.player = draft.player.withHp(hp);
        if (hp == 0) {
            step.emit(new DungeonEvent.PlayerDied(cause));
            step.emit(new DungeonEvent.GameLost(draft.player.gold()));
        }
    }

    /** All that one blow between the player and an enemy depends on, so that exact odds work each out once. */
    private record Swing(
            boolean byPlayer,
            int id,
            String kind,
            int cell,
            DiceExpression attack,
            DiceExpression defence,
            int hp,
            boolean counter) {
        /** Gives the defender's HP, which is all that the rest of the turn needs of the rolls. */
        int land(Step<DungeonEvent> step) {
            int attackRoll = step.roll(attack);
            int defenceRoll = step.roll(defence);
            int damage = Math.max(0, attackRoll - defenceRoll);
            Blow blow = new Blow(
                    shown(attack, attackRoll, step),
                    attackRoll,
                    shown(defence, defenceRoll, step),
                    defenceRoll,
                    damage,
                    Math.max(0, hp - damage),
                    counter);
            step.emit(
                    byPlayer
                            ? new DungeonEvent.PlayerAttacked(id, kind, Cell.x(cell), Cell.y(cell), blow)
                            : new DungeonEvent.EnemyAttacked(id, kind, Cell.x(cell), Cell.y(cell), blow));
            return blow.hpLeft();
        }

        /** A blow holds only plain dice. Any others get an event of their own, so that it claims none that were not thrown. */
        private static Dice shown(DiceExpression dice, int total, Step<DungeonEvent> step) {
            if (dice instanceof Dice plain) {
                return plain;
            }
            step.emit(new DungeonEvent.DiceRolled(dice, total));
            return new Dice(1, 1, Math.max(-Dice.MAX_MODIFIER, Math.min(Dice.MAX_MODIFIER, total - 1)));
        }
    }
}
