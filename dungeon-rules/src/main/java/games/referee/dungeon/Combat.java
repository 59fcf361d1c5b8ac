package games.referee.dungeon;

import games.referee.core.Dice;
import games.referee.core.Step;

/** An attack: one blow, and one blow back from a defender that survives it. */
final class Combat {
    private Combat() {}

    static void playerAttacks(Turn turn, int slot) {
        if (enemySurvives(turn, slot, false)) {
            playerSurvives(turn, slot, true);
        }
    }

    static void enemyAttacks(Turn turn, int slot) {
        // With the shortest sight, an attacker can come into view and die within one turn.
        turn.notice(slot);
        if (playerSurvives(turn, slot, false)) {
            enemySurvives(turn, slot, true);
        }
    }

    private static boolean enemySurvives(Turn turn, int slot, boolean counter) {
        EnemyKind kind = turn.floor.plan.kindOf(slot);
        String name = turn.floor.plan.kindNameOf(slot);
        int id = turn.floor.plan.idOf(slot);
        int cell = turn.floor.cellOf(slot);
        Blow blow = strike(turn.step, turn.hero.attack(), kind.defence(), turn.floor.hpOf(slot), counter);
        turn.floor.setHp(slot, blow.hpLeft());
        turn.step.emit(new DungeonEvent.PlayerAttacked(id, name, Cell.x(cell), Cell.y(cell), blow));
        if (blow.hpLeft() > 0) {
            return true;
        }
        turn.step.emit(new DungeonEvent.EnemyKilled(id, name, Cell.x(cell), Cell.y(cell)));
        if (--turn.enemiesLeft == 0 && !turn.dungeon.hasExit()) {
            turn.win();
        }
        return false;
    }

    private static boolean playerSurvives(Turn turn, int slot, boolean counter) {
        EnemyKind kind = turn.floor.plan.kindOf(slot);
        String name = turn.floor.plan.kindNameOf(slot);
        int cell = turn.floor.cellOf(slot);
        Blow blow = strike(turn.step, kind.attack(), turn.hero.defence(), turn.hero.hp(), counter);
        turn.hero = turn.hero.withHp(blow.hpLeft());
        turn.step.emit(
                new DungeonEvent.EnemyAttacked(turn.floor.plan.idOf(slot), name, Cell.x(cell), Cell.y(cell), blow));
        if (blow.hpLeft() == 0) {
            turn.step.emit(new DungeonEvent.PlayerDied(name));
            turn.step.emit(new DungeonEvent.GameLost(turn.hero.gold()));
        }
        return blow.hpLeft() > 0;
    }

    private static Blow strike(Step<DungeonEvent> step, Dice attack, Dice defence, int hp, boolean counter) {
        int attackRoll = step.roll(attack);
        int defenceRoll = step.roll(defence);
        int damage = Math.max(0, attackRoll - defenceRoll);
        return new Blow(attack, attackRoll, defence, defenceRoll, damage, Math.max(0, hp - damage), counter);
    }
}
