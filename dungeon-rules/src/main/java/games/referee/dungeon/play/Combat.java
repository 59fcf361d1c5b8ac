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
        int hpLeft = step.merged(
                new Swing(true, enemy.id(), name, cell, draft.player.attack(), defence, enemy.hp(), counter),
                Swing::land);
        draft.here.replace(slot, new EnemyState(enemy.id(), enemy.glyph(), hpLeft, enemy.seenAs()));
        if (hpLeft == 0) {
            step.emit(new DungeonEvent.EnemyKilled(enemy.id(), name, Cell.x(cell), Cell.y(cell)));
            if (--draft.enemiesLeft == 0 && !draft.rulebook.hasExit()) {
                draft.win(step);
            }
        }
        return hpLeft > 0;
    }

    private static boolean playerSurvives(Draft draft, int slot, boolean counter, Step<DungeonEvent> step) {
        EnemyState enemy = draft.here.enemy(slot);
        String name = draft.rulebook.kindName(enemy.glyph());
        int cell = draft.here.cellOf(slot);
        Dice attack = draft.rulebook.kind(enemy.glyph()).attack();
        int hpLeft = step.merged(
                new Swing(false, enemy.id(), name, cell, attack, draft.player.defence(), draft.player.hp(), counter),
                Swing::land);
        draft.player = draft.player.withHp(hpLeft);
        if (hpLeft == 0) {
            step.emit(new DungeonEvent.PlayerDied(name));
            step.emit(new DungeonEvent.GameLost(draft.player.gold()));
        }
        return hpLeft > 0;
    }

    /** All that one blow between the player and an enemy depends on, so that exact odds work each out once. */
    private record Swing(
            boolean byPlayer, int id, String kind, int cell, Dice attack, Dice defence, int hp, boolean counter) {
        /** Gives the defender's HP, which is all that the rest of the turn needs of the rolls. */
        int land(Step<DungeonEvent> step) {
            int attackRoll = step.roll(attack);
            int defenceRoll = step.roll(defence);
            int damage = Math.max(0, attackRoll - defenceRoll);
            Blow blow = new Blow(attack, attackRoll, defence, defenceRoll, damage, Math.max(0, hp - damage), counter);
            step.emit(
                    byPlayer
                            ? new DungeonEvent.PlayerAttacked(id, kind, Cell.x(cell), Cell.y(cell), blow)
                            : new DungeonEvent.EnemyAttacked(id, kind, Cell.x(cell), Cell.y(cell), blow));
            return blow.hpLeft();
        }
    }
}
