package games.referee.tank;

import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The {@code hunter} bot. It uses nothing that the view does not show, and remembers nothing. */
final class Hunter {
    private static final Seq<Direction> DIRECTIONS = Vector.of(Direction.values());

    /** Every so many ticks the bot drives at random for a moment, which breaks up any stand-off. */
    private static final int RESTLESS_EVERY = 600;

    private static final int RESTLESS_FOR = 20;

    private final TankConfig config;
    private final TankState state;
    private final Player me;

    private Hunter(TankConfig config, TankState state, Player me) {
        this.config = config;
        this.state = state;
        this.me = me;
    }

    static TankAction decide(TankConfig config, TankState state, Rng rng) {
        if (state.paused) {
            return new TankAction.Resume();
        }
        Seq<TankInput> inputs = Vector.of(state.players)
                .map(player -> player.isAlive()
                        ? new Hunter(config, state, player).input(rng.fork(player.id))
                        : TankInput.IDLE);
        return new TankAction.Tick(inputs.head(), inputs.size() > 1 ? inputs.last() : TankInput.IDLE);
    }

    private TankInput input(Rng rng) {
        TankInput wish = wish(rng);
        Danger danger = new Danger(config, state, me);
        Option<Direction> move = danger.safest(wish.direction());
        Direction facing = move.getOrElse(me.facing);
        return new TankInput(
                move,
                (wish.fire() && move.equals(wish.direction()))
                        || targetAlong(facing) != null
                        || danger.canShootDown(facing));
    }

    /** What it would do if nobody were shooting at it. */
    private TankInput wish(Rng rng) {
        if (state.tick % RESTLESS_EVERY >= RESTLESS_EVERY - RESTLESS_FOR) {
            return TankInput.drive(
                    rng.die(4).value() == 1 ? rng.fork(0).pick(DIRECTIONS).value() : me.facing);
        }
        if (targetAlong(me.facing) != null) {
            return TankInput.FIRE;
        }
        for (Direction direction : DIRECTIONS) {
            if (targetAlong(direction) != null) {
                return TankInput.drive(direction).firing();
            }
        }
        return Route.firstStep(state, me).map(this::follow).getOrElse(TankInput.IDLE);
    }

    private TankInput follow(Direction direction) {
        Terrain terrain = state.terrain;
        Position cell = terrain.cellAt(me.x, me.y);
        int offCentre =
                direction.isHorizontal() ? terrain.centreOf(cell.y()) - me.y : terrain.centreOf(cell.x()) - me.x;
        if (Math.abs(offCentre) > (config.cellSize() - config.tankSize() + config.cornerSlide()) / 2) {
            return TankInput.drive(Driving.sideways(direction, offCentre));
        }
        return new TankInput(Option.some(direction), terrain.grid().at(cell.step(direction)) == Grid.DESTRUCTIBLE);
    }

    /** An enemy that a shell fired this way now would hit, if the enemy drove on. */
    private @Nullable Enemy targetAlong(Direction direction) {
        int reach = config.hitReach();
        int shellSpeed = config.player().shellSpeed();
        Shot shell = new Shot(0, me.id, me, shellSpeed);
        for (Enemy enemy : state.enemies) {
            int ahead = me.distanceAhead(enemy, direction);
            if (ahead > 0) {
                Enemy later = new Enemy(enemy);
                int drive = Math.max(0, (ahead - reach) / shellSpeed - state.freezeTicks) * enemy.speed();
                later.advance(enemy.facing, state.terrain.clearance(enemy, config.tankSize(), enemy.facing, drive));
                int gap = shell.gapTo(later, direction, reach);
                if (gap != Integer.MAX_VALUE
                        && state.terrain.clearance(shell, config.shellSize(), direction, gap) == gap) {
                    return enemy;
                }
            }
        }
        return null;
    }
}
