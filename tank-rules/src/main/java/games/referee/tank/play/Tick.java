package games.referee.tank.play;

import games.referee.tank.TankAction;

/** One tick, in its fixed order. */
public final class Tick {
    private Tick() {}

    public static void play(Draft draft, TankAction.Tick inputs) {
        boolean isFrozen = draft.freezeTicks > 0;
        runTimersAndSpawns(draft);
        // One that a mod's effect brings in waits for the next tick.
        int enemiesToAct = isFrozen ? 0 : draft.enemies.size();
        for (PlayerState player : draft.players) {
            PlayerTurn.act(draft, player, player.id == 1 ? inputs.first() : inputs.second());
        }
        for (int i = 0; i < enemiesToAct; i++) {
            if (draft.canAct(draft.enemies.get(i))) {
                EnemyTurn.act(draft, draft.enemies.get(i));
            }
        }
        if (!draft.status.isOver()) {
            ShellFlight.fly(draft);
            PickUps.collect(draft);
        }
        Progress.settle(draft);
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
