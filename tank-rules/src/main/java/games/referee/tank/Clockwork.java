package games.referee.tank;

/** One tick, in its fixed order. */
final class Clockwork {
    private Clockwork() {}

    static void tick(Battle battle, TankAction.Tick inputs) {
        boolean isFrozen = battle.freezeTicks > 0;
        runTimersAndSpawns(battle);
        for (Player player : battle.players) {
            Players.act(battle, player, player.id == 1 ? inputs.first() : inputs.second());
        }
        if (!isFrozen) {
            for (Enemy enemy : battle.enemies) {
                Enemies.act(battle, enemy);
            }
        }
        Shells.fly(battle);
        PowerUps.collect(battle);
        battle.removeWrecks();
        Levels.checkEnd(battle);
    }

    private static void runTimersAndSpawns(Battle battle) {
        battle.tick++;
        PowerUps.runTimers(battle);
        for (Player player : battle.players) {
            Players.runTimers(battle, player);
        }
        for (Enemy enemy : battle.enemies) {
            Enemies.reload(enemy);
        }
        Waves.admit(battle);
    }
}
