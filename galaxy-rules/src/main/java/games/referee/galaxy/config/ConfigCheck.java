package games.referee.galaxy.config;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.Ship;
import io.vavr.collection.Seq;
import java.util.Objects;

/** Refuses a config that cannot be played, and names the key. */
public final class ConfigCheck {
    private ConfigCheck() {}

    public static void check(GalaxyConfig config) {
        Require.range("maxStat", config.maxStat(), 1, Limits.STAT);
        Require.range("maxHealth", config.maxHealth(), 1, Limits.HEALTH);
        Require.range("holdSlots", config.holdSlots(), 1, Limits.SLOTS);
        Require.range("luckDie", config.luckDie(), 1, Limits.STAT);
        Require.range("baseDamage", config.baseDamage(), 1, Limits.STAT);
        Require.range("reactorHealth", config.reactorHealth(), 1, Limits.HEALTH);
        Require.range("price", config.price(), 1, config.holdSlots());
        Require.range("upgradeStep", config.upgradeStep(), 1, Limits.STAT);
        Ship ship = config.firstShip();
        Require.range("firstShip.strength", ship.strength(), 1, config.maxStat());
        Require.range("firstShip.armor", ship.armor(), 1, config.maxStat());
        Require.range("firstShip.luck", ship.luck(), 1, config.luckDie());
        Require.range("firstShip.health", ship.health(), 1, config.maxHealth());
        checkHold("firstShip.hold", ship.hold(), config.holdSlots());
        for (EnemyKind kind : EnemyKind.values()) {
            Require.range(
                    Text.nameOf(kind) + ".luck.max", config.enemy(kind).luck().max(), 1, config.luckDie());
        }
        Require.that(
                config.canJump() || config.startGalaxy() == Galaxy.ISOP,
                "startGalaxy",
                "must be isop when canJump is false");
    }

    public static void checkHold(String path, Seq<Cargo> hold, int slots) {
        Require.that(hold.size() <= slots, path, "must have at most " + slots + " items, but has " + hold.size());
        Require.that(hold.forAll(Objects::nonNull), path, "must not hold null");
    }
}
