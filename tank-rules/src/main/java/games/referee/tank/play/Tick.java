package games.referee.tank.play;

import games.referee.tank.TankAction;

/** One tick, in its fixed order. */
public final class Tick {
    private Tick() {}

    public static void play(Draft draft, TankAction.Tick inputs) {
        boolean isFrozen = draft.freezeTicks > 0;
        runTimersAndSpawns(draft);
        for (PlayerState player : draft.players) {
            PlayerTurn.act(draft, player, player.id == 1 ? inputs.first() : inputs.second());
        }
        if (!isFrozen) {
            for (EnemyState enemy : draft.enemies) {
                EnemyTurn.act(draft, enemy);
            }
        }
        ShellFlight.fly(draft);
        PickUps.collect(draft);
        draft.enemies.removeIf(enemy -> !enemy.isAlive());
        Progress.checkEnd(draft);
    }

    private static void runTimersAndSpawns(Draft draft) {
        draft.tick++;
        PickUps.runTimers(draft);
        for (PlayerState player : draft.players) {
            PlayerTurn.runTimers(draft, player);
        }
        for (EnemyState enemy : draft.enemies) {
            enemy.reloadTicks = Math.max(0, enemy.reloadTicks - 1);
        }
        Waves.admit(draft);
    }
}
