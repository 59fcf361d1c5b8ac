package games.referee.tank.play;

import games.referee.tank.TankConfig;
import games.referee.tank.TankMode;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;

/**
 * A config, with what the rules work out from it once.
 *
 * @param hitReach a shell hits a tank when their centres are nearer than this on both axes
 * @param lastLevel the level that ends the game. In survival, levels are waves, and the clock runs out first
 */
public record Rulebook(TankConfig config, int hitReach, int lastLevel) {
    public static Rulebook of(TankConfig config) {
        int lastLevel = switch (config.mode()) {
            case CAMPAIGN -> config.levels().size();
            case RANDOM -> 1;
            case SURVIVAL -> Limits.COUNTER;
        };
        return new Rulebook(config, (config.tankSize() + config.shellSize()) / 2, lastLevel);
    }

    /** The name of the level with this number; empty if it has none. */
    public String levelName(int number) {
        int index = config.mode() == TankMode.CAMPAIGN ? number - 1 : 0;
        return ConfigCheck.generatesField(config)
                ? ""
                : config.levels().get(index).name();
    }

    /** The enemies in a wave, counted from 1. */
    public int waveSize(int wave) {
        return (int) Math.min(
                Limits.COUNTER, config.waves().first() + (long) config.waves().growth() * (wave - 1));
    }
}
