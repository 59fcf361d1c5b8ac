package games.referee.tank;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.core.Text;
import games.referee.tank.Recording.Tick;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.BiPredicate;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Each invariant of play, checked from views and events alone. {@link GeneratorProperties} has that of levels. */
@PropertyDefaults(tries = Recording.GAMES, generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
class InvariantProperties {
    @Provide
    Arbitrary<Recording> games() {
        return Recording.all();
    }

    @Property
    void noTankOverlapsASolidTheEdgeOrAnotherTank(@ForAll("games") Recording recording) {
        recording.ticks.forEach(InvariantProperties::checkOverlaps);
        requireReached(
                recording.ticks,
                "against the edge",
                "against a solid",
                "against a tank",
                "player-spawned",
                "enemy-spawned",
                "level-started",
                "wave-cleared");
    }

    private static void checkOverlaps(Tick tick) {
        TankView view = tick.after();
        Seq<Box> tanks = Box.tanks(view, tick.config());
        Seq<Box> solids = Box.cells(view, tick.config(), "OXS");
        int width = view.grid().head().length() * tick.config().cellSize();
        int height = view.grid().size() * tick.config().cellSize();
        for (Box tank : tanks) {
            tick.check(
                    tank.left() >= 0 && tank.top() >= 0 && tank.right() <= width && tank.bottom() <= height,
                    "a tank stays in the field");
            tick.check(!solids.exists(tank::overlaps), "a tank overlaps no solid");
            tick.check(tanks.count(tank::overlaps) == 1, "a tank overlaps no other");
            note("against the edge", tank.left() == 0 || tank.bottom() == height);
            note("against a solid", solids.exists(tank::touches));
            note("against a tank", tanks.exists(tank::touches));
        }
    }

    @Property
    void aTankMovesAlongOneAxisByAtMostItsSpeed(@ForAll("games") Recording recording) {
        recording.ticksOnOneField().forEach(InvariantProperties::checkMoves);
        requireReached(recording.ticksOnOneField(), "at full speed", "stopped short", "sliding");
    }

    private static void checkMoves(Tick tick) {
        Seq<Box> earlier = Box.tanks(tick.before(), tick.config());
        for (Box tank : Box.tanks(tick.after(), tick.config())) {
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
                tick.check(dx * dy == 0 && dx + dy <= speed, "a tank moves along one axis, by at most its speed");
                note("at full speed", speed > 0 && dx + dy == speed);
                note("stopped short", dx + dy > 0 && dx + dy < speed);
                note(
                        "sliding",
                        tick.after()
                                .players()
                                .exists(player -> player.id() == tank.id()
                                        && (player.facing().isHorizontal() ? dy : dx) > 0));
            }
        }
    }

    @Property
    void noShellPassesThroughABlockOrAnOpposingTank(@ForAll("games") Recording recording) {
        recording.ticksOnOneField().forEach(InvariantProperties::checkFlights);
        requireReached(
                recording.ticksOnOneField(),
                "a flight longer than a cell",
                "block-hit",
                "shell-blocked",
                "shell-reached-edge",
                "shells-collided",
                "enemy-hit",
                "player-hit");
    }

    /** Whatever still stands after the tick stood all through it, so no shell's path may touch it. */
    private static void checkFlights(Tick tick) {
        int size = tick.config().shellSize();
        Seq<Box> blocks = Box.cells(tick.after(), tick.config(), "OX");
        Seq<Box> tanks = Box.tanks(tick.after(), tick.config());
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
                tick.check(!blocks.exists(path::overlaps), "no shell passes through a block");
                tick.check(
                        !tanks.exists(tank -> (tank.id() <= 2) != start.isFromPlayer() && path.overlaps(tank)),
                        "no shell passes through an opposing tank");
                note(
                        "a flight longer than a cell",
                        Math.abs(end.left() - start.x()) > tick.config().cellSize() + size);
            }
        }
    }

    @Property
    void onlyDestructibleBlocksChangeAndOnlyByWearingAway(@ForAll("games") Recording recording) {
        recording
                .ticksOnOneField()
                .filter(tick -> !tick.has(TankEvent.CellChanged.class))
                .forEach(InvariantProperties::checkTerrain);
        requireReached(recording.ticksOnOneField(), "block-hit", "block-destroyed", "shell-blocked");
    }

    private static void checkTerrain(Tick tick) {
        String before = tick.before().grid().mkString();
        String after = tick.after().grid().mkString();
        int removed = 0;
        for (int i = 0; i < before.length(); i++) {
            if (before.charAt(i) != after.charAt(i)) {
                tick.check(before.charAt(i) == 'O' && after.charAt(i) == '.', "only a destructible block changes");
                removed++;
            }
        }
        tick.check(removed == tick.all(TankEvent.BlockDestroyed.class).size(), "each removed block has an event");
        BiPredicate<WornBlock, WornBlock> mended =
                (was, is) -> was.column() == is.column() && was.row() == is.row() && is.hitsLeft() > was.hitsLeft();
        tick.check(
                !tick.before()
                        .wornBlocks()
                        .exists(was -> tick.after().wornBlocks().exists(is -> mended.test(was, is))),
                "no block mends");
    }

    @Property
    void theScoreNeverFallsAndIsTheSumOfItsEvents(@ForAll("games") Recording recording) {
        recording.ticks.forEach(InvariantProperties::checkScore);
        requireReached(
                recording.ticks,
                "enemy-destroyed",
                "power-up-collected",
                "power-up-expired",
                "level-started",
                "game-won",
                "game-lost");
    }

    private static void checkScore(Tick tick) {
        Seq<Integer> points = tick.all(TankEvent.EnemyDestroyed.class)
                .map(TankEvent.EnemyDestroyed::points)
                .appendAll(tick.all(TankEvent.PowerUpCollected.class).map(TankEvent.PowerUpCollected::points));
        tick.check(points.forAll(each -> each >= 0), "the score never falls");
        tick.check(
                tick.after().score() == tick.before().score() + points.fold(0, Integer::sum),
                "the score is the sum of its events");
    }

    @Property
    void aShieldedPlayerLosesNoLife(@ForAll("games") Recording recording) {
        recording.ticks.forEach(InvariantProperties::checkShields);
        requireReached(recording.ticks, "shell-absorbed", "hit in a shield's last tick", "player-destroyed");
    }

    private static void checkShields(Tick tick) {
        for (PlayerTank was : tick.before().players().filter(player -> player.shieldTicks() > 0)) {
            PlayerTank is = tick.after().players().get(was.id() - 1);
            tick.check(is.lives() >= was.lives() && is.hp() >= was.hp(), "a shielded player is unhurt");
            note(
                    "hit in a shield's last tick",
                    was.shieldTicks() == 1
                            && tick.all(TankEvent.ShellAbsorbed.class).exists(hit -> hit.player() == was.id()));
        }
    }

    @Property
    void idsAreNeverReused(@ForAll("games") Recording recording) {
        Seq<Integer> ids = recording.ticks.flatMap(tick -> tick.all(TankEvent.ShellFired.class)
                .map(TankEvent.ShellFired::shell)
                .appendAll(tick.all(TankEvent.EnemySpawned.class).map(TankEvent.EnemySpawned::enemy))
                .appendAll(tick.all(TankEvent.PowerUpDropped.class).map(TankEvent.PowerUpDropped::powerUp)));
        assertThat(ids.distinct().size()).isEqualTo(ids.size());
        requireReached(recording.ticks, "shell-fired", "enemy-spawned", "power-up-dropped", "level-started");
    }

    @Property
    void theLastStateSurvivesASnapshot(@ForAll("games") Recording recording) {
        TankRules rules = TankRules.of(recording.game.config());
        TankState end = recording.game.end().state();
        assertThat(rules.restore(rules.snapshot(end))).isEqualTo(end).hasSameHashCodeAs(end);
        requireReached(recording.ticks, "freeze-ended", "game-won", "game-lost");
    }

    private static void note(String situation, boolean isMet) {
        if (isMet) {
            Statistics.collect(situation);
        }
    }

    /** Fails the property unless some game had each of these events and noted situations. */
    private static void requireReached(Seq<Tick> ticks, String... names) {
        ticks.flatMap(Tick::events)
                .distinctBy(Object::getClass)
                .forEach(event -> Statistics.collect(Text.nameOf(event)));
        Statistics.coverage(met ->
                Vector.of(names).forEach(name -> met.check(name).count(count -> count > 0)));
    }
}
