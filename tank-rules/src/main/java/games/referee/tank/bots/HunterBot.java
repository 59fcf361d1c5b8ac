package games.referee.tank.bots;

import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.TankAction;
import games.referee.tank.TankConfig;
import games.referee.tank.TankInput;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.Movement;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Rulebook;
import games.referee.tank.play.ShellState;
import games.referee.tank.play.Terrain;
import games.referee.tank.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** The {@code hunter} bot. It uses nothing that the view does not show, and remembers nothing. */
public final class HunterBot {

    /** Every so many ticks the bot drives at random for a moment, which breaks up any stand-off. */
    private static final int RESTLESS_EVERY = 600;

    private static final int RESTLESS_FOR = 20;

    private final Rulebook rulebook;
    private final TankConfig config;
    private final World world;
    private final PlayerState me;

    private HunterBot(Rulebook rulebook, World world, PlayerState me) {
        this.rulebook = rulebook;
        this.config = rulebook.config();
        this.world = world;
        this.me = me;
    }

    public static TankAction decide(Rulebook rulebook, World world, Rng rng) {
        if (world.paused()) {
            return new TankAction.Resume();
        }
        Seq<TankInput> inputs = Vector.ofAll(world.players())
                .map(player -> player.isAlive()
                        ? new HunterBot(rulebook, world, player).input(rng.fork(player.id))
                        : TankInput.IDLE);
        return new TankAction.Tick(inputs.head(), inputs.size() > 1 ? inputs.last() : TankInput.IDLE);
    }

    private TankInput input(Rng rng) {
        TankInput wish = wish(rng);
        Danger danger = new Danger(rulebook, world, me);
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
        if (world.tick() % RESTLESS_EVERY >= RESTLESS_EVERY - RESTLESS_FOR) {
            return TankInput.drive(
                    rng.die(4).value() == 1 ? rng.fork(0).pick(Grid.DIRECTIONS).value() : me.facing);
        }
        if (targetAlong(me.facing) != null) {
            return TankInput.FIRE;
        }
        for (Direction direction : Grid.DIRECTIONS) {
            if (targetAlong(direction) != null) {
                return TankInput.drive(direction).firing();
            }
        }
        return Route.firstStep(world, me).map(this::follow).getOrElse(TankInput.IDLE);
    }

    private TankInput follow(Direction direction) {
        Terrain terrain = world.terrain();
        Position cell = terrain.cellAt(me.x, me.y);
        int offCentre =
                direction.isHorizontal() ? terrain.centreOf(cell.y()) - me.y : terrain.centreOf(cell.x()) - me.x;
        if (Math.abs(offCentre) > (config.cellSize() - config.tankSize() + config.cornerSlide()) / 2) {
            return TankInput.drive(Movement.sideways(direction, offCentre));
        }
        return new TankInput(Option.some(direction), terrain.grid().at(cell.step(direction)) == Grid.DESTRUCTIBLE);
    }

    /** An enemy that a shell fired this way now would hit, if the enemy drove on. */
    private @Nullable EnemyState targetAlong(Direction direction) {
        int reach = rulebook.hitReach();
        int shellSpeed = config.player().shellSpeed();
        ShellState shell = new ShellState(0, me.id, me, shellSpeed);
        for (EnemyState enemy : world.enemies()) {
            int ahead = me.distanceAhead(enemy, direction);
            if (ahead > 0) {
                EnemyState later = new EnemyState(enemy);
                int drive = Math.max(0, (ahead - reach) / shellSpeed - world.freezeTicks()) * enemy.speed();
                later.advance(enemy.facing, world.terrain().clearance(enemy, config.tankSize(), enemy.facing, drive));
                int gap = shell.gapTo(later, direction, reach);
                if (gap != Integer.MAX_VALUE
                        && world.terrain().clearance(shell, config.shellSize(), direction, gap) == gap) {
                    return enemy;
                }
            }
        }
        return null;
    }
}
