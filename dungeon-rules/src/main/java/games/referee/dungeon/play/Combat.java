package games.referee.dungeon.play;

import games.referee.core.Dice;
import games.referee.core.Step;
import games.referee.dungeon.Blow;
import games.referee.dungeon.DungeonEvent;
import games.referee.dungeon.levels.Cell;

/** An attack: one blow, and one blow back from a defender that survives it. */
final class Combat {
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
        String name = draft.rulebook.kindName(enemy.glyph());
        int cell = draft.here.cellOf(slot);
        Dice defence = draft.rulebook.kind(enemy.glyph()).defence();
        Blow blow = strike(step, draft.player.attack(), defence, enemy.hp(), counter);
        draft.here.replace(slot, new EnemyState(enemy.id(), enemy.glyph(), blow.hpLeft(), enemy.seenAs()));
        step.emit(new DungeonEvent.PlayerAttacked(enemy.id(), name, Cell.x(cell), Cell.y(cell), blow));
        if (blow.hpLeft() == 0) {
            step.emit(new DungeonEvent.EnemyKilled(enemy.id(), name, Cell.x(cell), Cell.y(cell)));
            if (--draft.enemiesLeft == 0 && !draft.rulebook.hasExit()) {
                draft.win(step);
            }
        }
        return blow.hpLeft() > 0;
    }

    private static boolean playerSurvives(Draft draft, int slot, boolean counter, Step<DungeonEvent> step) {
        EnemyState enemy = draft.here.enemy(slot);
        String name = draft.rulebook.kindName(enemy.glyph());
        int cell = draft.here.cellOf(slot);
        Dice attack = draft.rulebook.kind(enemy.glyph()).attack();
        Blow blow = strike(step, attack, draft.player.defence(), draft.player.hp(), counter);
        draft.player = draft.player.withHp(blow.hpLeft());
        step.emit(new DungeonEvent.EnemyAttacked(enemy.id(), name, Cell.x(cell), Cell.y(cell), blow));
        if (blow.hpLeft() == 0) {
            step.emit(new DungeonEvent.PlayerDied(name));
            step.emit(new DungeonEvent.GameLost(draft.player.gold()));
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
