package games.referee.galaxy.snapshots;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.EnemySpec;
import games.referee.galaxy.Galaxy;
import games.referee.galaxy.GalaxyConfig;
import games.referee.galaxy.GalaxySnapshot;
import games.referee.galaxy.Ship;
import games.referee.galaxy.StatRange;
import games.referee.galaxy.config.ConfigCheck;
import games.referee.galaxy.play.Hull;
import games.referee.galaxy.play.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;

/** Makes a world from a snapshot, if it keeps the invariants. Play never runs these checks. */
public final class SnapshotReader {
    private SnapshotReader() {}

    public static World read(GalaxySnapshot position, GalaxyConfig config) {
        check(position, config);
        Hull hull = Hull.of(position.ship());
        int health = position.ship().health();
        World world = position.enemy()
                .map(enemy -> new World(position.galaxy(), hull, health, Hull.of(enemy), enemy.health()))
                .getOrElse(() -> World.atHome(hull, health));
        Require.that(
                position.declaredWon().isEmpty() || !world.isOver(),
                "declaredWon",
                "must be absent, as the game had ended already");
        return position.declaredWon().map(world::declared).getOrElse(world);
    }

    private static void check(GalaxySnapshot position, GalaxyConfig config) {
        Require.that(
                config.canJump() || position.galaxy() == config.startGalaxy(),
                "galaxy",
                "must be " + Text.nameOf(config.startGalaxy()) + ", as the ship cannot jump");
        checkShip(position.ship(), config);
        Option<EnemyKind> kind = position.galaxy().enemyKind();
        if (kind.isEmpty()) {
            Require.that(position.enemy().isEmpty(), "enemy", "must be absent at home");
        } else {
            Require.that(position.enemy().exists(Objects::nonNull), "enemy", "must be present away from home");
            checkEnemy(position.enemy().get(), kind.get(), config.enemy(kind.get()));
        }
        Require.that(
                position.ship().health() > 0
                        || position.galaxy() != Galaxy.ISOP
                        || position.enemy().get().health() > 0,
                "ship.health",
                "cannot be 0 beside the wreck of the Executor");
    }

    private static void checkShip(Ship ship, GalaxyConfig config) {
        Require.range("ship.strength", ship.strength(), 1, config.maxStat());
        Require.range("ship.armor", ship.armor(), 1, config.maxStat());
        Require.range("ship.luck", ship.luck(), 1, config.luckDie());
        Require.range("ship.health", ship.health(), config.restartOnDeath() ? 1 : 0, config.maxHealth());
        ConfigCheck.checkHold("ship.hold", ship.hold(), config.holdSlots());
    }

    private static void checkEnemy(Ship enemy, EnemyKind kind, EnemySpec spec) {
        checkRolled("enemy.strength", enemy.strength(), spec.strength());
        checkRolled("enemy.armor", enemy.armor(), spec.armor());
        checkRolled("enemy.luck", enemy.luck(), spec.luck());
        Require.range("enemy.health", enemy.health(), 0, spec.health());
        String whole = spec.hold().map(Text::nameOf).mkString("[", ", ", "]");
        // The game ends with the Executor, so its wreck is never looted. A brain may spend reactors.
        if ((enemy.health() > 0 || kind == EnemyKind.EXECUTOR) && spec.brain().isEmpty()) {
            Require.that(enemy.hold().eq(spec.hold()), "enemy.hold", "must be " + whole);
        } else {
            Require.that(isLeftOf(enemy.hold(), spec.hold()), "enemy.hold", "must be what is left of " + whole);
        }
    }

    private static void checkRolled(String path, int value, StatRange range) {
        Require.range(path, value, range.min(), range.max());
    }

    private static boolean isLeftOf(Seq<Cargo> rest, Seq<Cargo> whole) {
        int matched = 0;
        for (Cargo cargo : whole) {
            if (matched < rest.size() && rest.get(matched) == cargo) {
                matched++;
            }
        }
        return matched == rest.size();
    }
}
