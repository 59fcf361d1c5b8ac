package games.referee.tank.play;

import games.referee.core.Extensions;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.TankMode;
import games.referee.tank.config.ConfigCheck;
import games.referee.tank.config.Limits;
import games.referee.tank.levels.Cells;
import java.util.List;

/**
 * A config, with what the rules work out from it once.
 *
 * @param hitReach a shell hits a tank when their centres are nearer than this on both axes
 * @param lastLevel the level that ends the game. In survival, levels are waves, and the clock runs out first
 */
public record Rulebook(TankConfig config, int hitReach, int lastLevel, Cells cells, Mods mods) {
    public static Rulebook of(TankConfig config, Extensions extensions) {
        int lastLevel = switch (config.mode()) {
            case CAMPAIGN -> config.versus() ? 1 : config.levels().size();
            case RANDOM -> 1;
            case SURVIVAL -> Limits.COUNTER;
        };
        return new Rulebook(
                config,
                (config.tankSize() + config.shellSize()) / 2,
                lastLevel,
                new Cells(config),
                new Mods(config, extensions));
    }

    /** Whether the tanks with these ids can hurt each other. */
    public boolean areOpposed(int tank, int other) {
        return Body.isPlayer(tank) != Body.isPlayer(other) || (config.versus() && Body.isPlayer(tank) && tank != other);
    }

    /** Partners share every base. In versus, it is a player's unless the other's spawn point is nearer to it. */
    public boolean ownsBase(PlayerState player, Position base, List<PlayerState> players) {
        return !config.versus()
                || player.spawn.distanceSquared(base)
                        <= players.get(2 - player.id).spawn.distanceSquared(base);
    }

    /** The most enemies that can be on the field. */
    public int mostEnemies() {
        return config.mode() == TankMode.SURVIVAL ? config.waves().maxAtOnce() : Limits.ENEMIES;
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
