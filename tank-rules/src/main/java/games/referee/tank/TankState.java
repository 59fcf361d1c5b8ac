package games.referee.tank;

import games.referee.core.Status;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game at one tick: an immutable value. {@link TankRules#view} shows it, and {@link TankRules#snapshot} turns it into
 * plain values.
 */
public final class TankState {
    final Status status;
    final boolean paused;
    final int level;
    final int tick;
    final int score;
    final int nextId;
    final int freezeTicks;
    final int enemiesWaiting;
    final int arrivalTicks;
    final Terrain terrain;
    final Player[] players;
    final Enemy[] enemies;
    final List<Shot> shells;
    final Seq<Drop> drops;

    /** Takes over a battle's bodies, so the battle must not be used again. */
    TankState(Battle battle) {
        status = battle.status;
        paused = battle.paused;
        level = battle.level;
        tick = battle.tick;
        score = battle.score;
        nextId = battle.nextId;
        freezeTicks = battle.freezeTicks;
        enemiesWaiting = battle.enemiesWaiting;
        arrivalTicks = battle.arrivalTicks;
        terrain = battle.terrain;
        players = battle.players;
        enemies = battle.enemies;
        shells = battle.shells;
        drops = battle.drops;
    }

    /** Trusts that the snapshot has been checked. */
    TankState(TankSnapshot snapshot, TankConfig config) {
        status = switch (snapshot.status()) {
            case ONGOING -> Status.ONGOING;
            case WON -> Status.WON;
            case LOST -> Status.LOST;
            case DRAWN -> Status.DRAWN;
            case ABANDONED -> Status.ABANDONED;
        };
        paused = snapshot.paused();
        level = snapshot.level();
        tick = snapshot.tick();
        score = snapshot.score();
        nextId = snapshot.nextId();
        freezeTicks = snapshot.freezeTicks();
        enemiesWaiting = snapshot.enemiesWaiting();
        arrivalTicks = snapshot.arrivalTicks();
        terrain = Terrain.of(
                snapshot.background(),
                new Grid(snapshot.grid()),
                config.cellSize(),
                snapshot.wornBlocks(),
                snapshot.players().head().spawn());
        players = snapshot.players()
                .map(player -> new Player(player, config.player()))
                .toJavaArray(Player[]::new);
        enemies = snapshot.enemies().map(enemy -> new Enemy(enemy, config)).toJavaArray(Enemy[]::new);
        shells = snapshot.shells().map(Shot::new).toJavaList();
        drops = snapshot.powerUps().map(powerUp -> Drop.of(powerUp, snapshot.tick()));
    }

    /** The level, from 1. In survival, the wave. */
    public int level() {
        return level;
    }

    /** The ticks played, over all levels and without pauses. */
    public int tick() {
        return tick;
    }

    /** The score that the players share. */
    public int score() {
        return score;
    }

    /** Whether the clock is stopped. */
    public boolean paused() {
        return paused;
    }

    TankSnapshot toSnapshot() {
        return TankSnapshot.builder()
                .status(status.kind())
                .paused(paused)
                .level(level)
                .tick(tick)
                .score(score)
                .nextId(nextId)
                .freezeTicks(freezeTicks)
                .enemiesWaiting(enemiesWaiting)
                .arrivalTicks(arrivalTicks)
                .background(terrain.background())
                .grid(terrain.grid().rows())
                .wornBlocks(terrain.wornBlocks())
                .players(Vector.of(players).map(Player::toValue))
                .enemies(Vector.of(enemies).map(Enemy::toValue))
                .shells(Vector.ofAll(shells).map(Shot::toValue))
                .powerUps(Vector.ofAll(drops).map(drop -> drop.toValue(tick)))
                .build();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof TankState that
                        && tick == that.tick
                        && toSnapshot().equals(that.toSnapshot()));
    }

    @Override
    public int hashCode() {
        return toSnapshot().hashCode();
    }

    @Override
    public String toString() {
        return "TankState[" + toSnapshot() + "]";
    }
}
