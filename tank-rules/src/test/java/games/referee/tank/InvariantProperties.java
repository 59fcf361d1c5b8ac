package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Text;
import games.referee.testkit.Playthrough;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;

/** Each invariant, checked from views and events alone, with geometry of its own. */
class InvariantProperties {
    /** One tick, with what was on the screen before and after it. */
    private record Tick(TankConfig config, TankView before, Seq<TankEvent> events, TankView after) {
        <T> Seq<T> all(Class<T> type) {
            return events.filter(type::isInstance).map(type::cast);
        }

        boolean has(Class<?> type) {
            return events.exists(type::isInstance);
        }
    }

    private record Box(int id, int left, int top, int right, int bottom) {
        static Box round(int id, int x, int y, int size) {
            return new Box(id, x - size / 2, y - size / 2, x + size / 2, y + size / 2);
        }

        boolean overlaps(Box other) {
            return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
        }

        Box spanning(Box other) {
            return new Box(
                    id,
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    @Provide
    Arbitrary<Playthrough<TankConfig, TankState, TankAction, TankEvent>> games() {
        return Games.playthroughs().steps(120).arbitrary();
    }

    /** The games are the costly part, so one property plays them and puts every invariant to each tick. */
    @Property(seed = "4", tries = 150)
    void everyTickKeepsTheInvariants(@ForAll("games") Playthrough<TankConfig, TankState, TankAction, TankEvent> game) {
        TankRules rules = TankRules.of(game.config());
        Set<Integer> ids = new HashSet<>();
        for (var move : game.moves()) {
            Tick tick = new Tick(game.config(), rules.view(move.before()), move.events(), rules.view(move.after()));
            nothingOverlaps(tick);
            theScoreIsTheSumOfItsEvents(tick);
            aShieldedPlayerLosesNoLife(tick);
            if (!tick.has(TankEvent.LevelStarted.class)) {
                tanksMoveAlongOneAxisByAtMostTheirSpeed(tick);
                noShellPassesThroughAnything(tick);
                blocksOnlyWearAway(tick);
            }
            tick.all(TankEvent.ShellFired.class)
                    .map(TankEvent.ShellFired::shell)
                    .appendAll(tick.all(TankEvent.EnemySpawned.class).map(TankEvent.EnemySpawned::enemy))
                    .appendAll(tick.all(TankEvent.PowerUpDropped.class).map(TankEvent.PowerUpDropped::powerUp))
                    .forEach(id -> check(ids.add(id), "ids are never reused", tick));
            move.events().forEach(event -> Statistics.collect(Text.nameOf(event)));
        }
        assertThat(rules.restore(rules.snapshot(game.end().state())))
                .isEqualTo(game.end().state())
                .hasSameHashCodeAs(game.end().state());
        Statistics.coverage(events -> Vector.of(
                        "player-destroyed",
                        "player-spawned",
                        "shell-absorbed",
                        "shells-collided",
                        "shell-blocked",
                        "shell-reached-edge",
                        "block-hit",
                        "block-destroyed",
                        "enemy-destroyed",
                        "power-up-collected",
                        "power-up-expired",
                        "freeze-ended",
                        "level-started",
                        "wave-cleared",
                        "game-won",
                        "game-lost")
                .forEach(name -> events.check(name).count(count -> count > 0)));
    }

    private static void nothingOverlaps(Tick tick) {
        TankView view = tick.after();
        Seq<Box> tanks = tanks(view, tick.config());
        Seq<Box> solids = cells(view, tick.config(), "OXS");
        int width = view.grid().head().length() * tick.config().cellSize();
        int height = view.grid().size() * tick.config().cellSize();
        for (Box tank : tanks) {
            check(
                    tank.left() >= 0 && tank.top() >= 0 && tank.right() <= width && tank.bottom() <= height,
                    "a tank stays in the field",
                    tick);
            check(!solids.exists(tank::overlaps), "a tank overlaps no solid", tick);
            check(tanks.count(tank::overlaps) == 1, "a tank overlaps no other", tick);
        }
    }

    private static void tanksMoveAlongOneAxisByAtMostTheirSpeed(Tick tick) {
        Seq<Box> earlier = tanks(tick.before(), tick.config());
        for (Box tank : tanks(tick.after(), tick.config())) {
            for (Box was : earlier.find(box -> box.id() == tank.id())) {
                int speed = tick.after()
                        .enemies()
                        .find(enemy -> enemy.id() == tank.id())
                        .map(enemy -> tick.config()
                                .enemyKinds()
                                .get(enemy.kind())
                                .get()
                                .speed())
                        .getOrElse(tick.config().player().speed());
                int dx = Math.abs(tank.left() - was.left());
                int dy = Math.abs(tank.top() - was.top());
                check(dx * dy == 0 && dx + dy <= speed, "a tank moves along one axis, by at most its speed", tick);
            }
        }
    }

    /** Whatever still stands after the tick stood all through it, so no shell's path may touch it. */
    private static void noShellPassesThroughAnything(Tick tick) {
        int size = tick.config().shellSize();
        Seq<Box> blocks = cells(tick.after(), tick.config(), "OX");
        Seq<Box> tanks = tanks(tick.after(), tick.config());
        Seq<Box> ends = tick.after()
                .shells()
                .map(shell -> Box.round(shell.id(), shell.x(), shell.y(), size))
                .appendAll(
                        tick.all(TankEvent.ShellReachedEdge.class).map(e -> Box.round(e.shell(), e.x(), e.y(), size)))
                .appendAll(tick.all(TankEvent.ShellBlocked.class).map(e -> Box.round(e.shell(), e.x(), e.y(), size)))
                .appendAll(tick.all(TankEvent.BlockHit.class).map(e -> Box.round(e.shell(), e.x(), e.y(), size)));
        Seq<Shell> starts = tick.before()
                .shells()
                .appendAll(tick.all(TankEvent.ShellFired.class)
                        .map(e -> Shell.builder()
                                .id(e.shell())
                                .owner(e.owner())
                                .x(e.x())
                                .y(e.y())
                                .facing(e.facing())
                                .speed(1)
                                .build()));
        for (Shell start :
                starts.filter(unused -> tick.after().tick() > tick.before().tick())) {
            for (Box end : ends.find(box -> box.id() == start.id())) {
                Box path = end.spanning(Box.round(0, start.x(), start.y(), size));
                check(!blocks.exists(path::overlaps), "no shell passes through a block", tick);
                check(
                        !tanks.exists(tank -> (tank.id() <= 2) != start.isFromPlayer() && path.overlaps(tank)),
                        "no shell passes through an opposing tank",
                        tick);
            }
        }
    }

    private static void blocksOnlyWearAway(Tick tick) {
        String before = tick.before().grid().mkString();
        String after = tick.after().grid().mkString();
        int removed = 0;
        for (int i = 0; i < before.length(); i++) {
            if (before.charAt(i) != after.charAt(i)) {
                check(before.charAt(i) == 'O' && after.charAt(i) == '.', "only a destructible block changes", tick);
                removed++;
            }
        }
        check(removed == tick.all(TankEvent.BlockDestroyed.class).size(), "each removed block has an event", tick);
        BiPredicate<WornBlock, WornBlock> mended =
                (was, is) -> was.column() == is.column() && was.row() == is.row() && is.hitsLeft() > was.hitsLeft();
        check(
                !tick.before()
                        .wornBlocks()
                        .exists(was -> tick.after().wornBlocks().exists(is -> mended.test(was, is))),
                "no block mends",
                tick);
    }

    private static void theScoreIsTheSumOfItsEvents(Tick tick) {
        Seq<Integer> points = tick.all(TankEvent.EnemyDestroyed.class)
                .map(TankEvent.EnemyDestroyed::points)
                .appendAll(tick.all(TankEvent.PowerUpCollected.class).map(TankEvent.PowerUpCollected::points));
        check(points.forAll(each -> each >= 0), "the score never falls", tick);
        check(
                tick.after().score() == tick.before().score() + points.fold(0, Integer::sum),
                "the score is the sum of its events",
                tick);
    }

    private static void aShieldedPlayerLosesNoLife(Tick tick) {
        for (PlayerTank was : tick.before().players().filter(player -> player.shieldTicks() > 0)) {
            PlayerTank is = tick.after().players().get(was.id() - 1);
            check(is.lives() >= was.lives() && is.hp() >= was.hp(), "a shielded player is unhurt", tick);
        }
    }

    private static Seq<Box> tanks(TankView view, TankConfig config) {
        return view.players()
                .filter(PlayerTank::isAlive)
                .map(tank -> Box.round(tank.id(), tank.x(), tank.y(), config.tankSize()))
                .appendAll(view.enemies().map(tank -> Box.round(tank.id(), tank.x(), tank.y(), config.tankSize())));
    }

    private static Seq<Box> cells(TankView view, TankConfig config, String glyphs) {
        int size = config.cellSize();
        List<Box> boxes = new ArrayList<>();
        view.grid().forEachWithIndex((row, y) -> {
            for (int x = 0; x < row.length(); x++) {
                if (glyphs.indexOf(row.charAt(x)) >= 0) {
                    boxes.add(new Box(0, x * size, y * size, (x + 1) * size, (y + 1) * size));
                }
            }
        });
        return Vector.ofAll(boxes);
    }

    private static void check(boolean holds, String invariant, Tick tick) {
        if (!holds) {
            throw new AssertionError("Broken: " + invariant + ", in " + tick);
        }
    }
}
