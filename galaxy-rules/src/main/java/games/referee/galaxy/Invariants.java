package games.referee.galaxy;

import games.referee.core.Require;
import games.referee.core.Text;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Objects;

/** The checks on ships and positions that come from outside. Play never runs them. */
final class Invariants {
    private Invariants() {}

    static void checkFirstShip(GalaxyConfig config) {
        Ship ship = config.firstShip();
        Require.range("firstShip.strength", ship.strength(), 1, config.maxStat());
        Require.range("firstShip.armor", ship.armor(), 1, config.maxStat());
        Require.range("firstShip.luck", ship.luck(), 1, config.luckDie());
        Require.range("firstShip.health", ship.health(), 1, config.maxHealth());
        checkHold("firstShip.hold", ship.hold(), config.holdSlots());
    }

    static void checkHold(String path, Seq<Cargo> hold, int slots) {
        Require.that(hold.size() <= slots, path, "must have at most " + slots + " items, but has " + hold.size());
        Require.that(hold.forAll(Objects::nonNull), path, "must not hold null");
    }

    static void check(GalaxySnapshot position, GalaxyConfig config) {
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
                position.ship().health() > 0 || position.enemy().exists(enemy -> enemy.health() > 0),
                "ship.health",
                "can be 0 only beside a living enemy");
    }

    private static void checkShip(Ship ship, GalaxyConfig config) {
        Require.range("ship.strength", ship.strength(), 1, config.maxStat());
        Require.range("ship.armor", ship.armor(), 1, config.maxStat());
        int luck = config.firstShip().luck();
        Require.that(ship.luck() == luck, "ship.luck", "must stay " + luck + ", but is " + ship.luck());
        Require.range("ship.health", ship.health(), config.restartOnDeath() ? 1 : 0, config.maxHealth());
        checkHold("ship.hold", ship.hold(), config.holdSlots());
    }

    private static void checkEnemy(Ship enemy, EnemyKind kind, EnemySpec spec) {
        checkRolled("enemy.strength", enemy.strength(), spec.strength());
        checkRolled("enemy.armor", enemy.armor(), spec.armor());
        checkRolled("enemy.luck", enemy.luck(), spec.luck());
        Require.range("enemy.health", enemy.health(), 0, spec.health());
        String whole = spec.hold().map(Text::nameOf).mkString("[", ", ", "]");
        // The game ends with the Executor, so its wreck is never looted.
        if (enemy.health() > 0 || kind == EnemyKind.EXECUTOR) {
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
