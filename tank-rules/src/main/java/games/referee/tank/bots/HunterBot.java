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
import games.referee.tank.play.TankBody;
import games.referee.tank.play.Terrain;
import games.referee.tank.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** The {@code hunter} bot. It uses nothing that the view does not show, and remembers nothing. */
public final class HunterBot {

    /** Every so many ticks the bot drives at random for a moment, which breaks up any stand-off. */
    private static final int RESTLESS_EVERY = 600;

    private static final int RESTLESS_FOR = 20;

    private final Rulebook rulebook;
    private final TankConfig config;
    private final World world;
    private final PlayerState me;
    private final Sight sight;
    private final Danger danger;

    private HunterBot(Rulebook rulebook, World world, PlayerState me) {
        this.rulebook = rulebook;
        this.config = rulebook.config();
        this.world = world;
        this.me = me;
        sight = Sight.of(rulebook, world, me);
        danger = new Danger(sight);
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
        Option<Direction> move = danger.safest(wish.direction());
        Direction facing = move.getOrElse(me.facing);
        boolean fires = (wish.fire() && move.equals(wish.direction()))
                || hasTarget(facing)
                || danger.canShootDown(facing)
                || (sight.missesFoe() && sight.foes().isEmpty());
        return new TankInput(move, fires && !risksBase(facing));
    }

    /** Whether a shell fired this way could hit its own base, for want of a foe too near to miss. */
    private boolean risksBase(Direction direction) {
        return sight.isOwnBase(sight.cellInLine(direction))
                && !sight.foes()
                        .exists(foe -> me.distanceAhead(foe, direction) > 0
                                && me.gapTo(foe, direction, config.tankSize() / 4) < config.cellSize());
    }

    private boolean hasTarget(Direction direction) {
        return (sight.foes().exists(foe -> wouldHit(foe, direction)) && !risksBase(direction))
                || (config.versus() && sight.isRivalBase(sight.cellInLine(direction)));
    }

    /** What it would do if nobody were shooting at it. */
    private TankInput wish(Rng rng) {
        if (world.tick() % RESTLESS_EVERY >= RESTLESS_EVERY - RESTLESS_FOR) {
            Direction way =
                    rng.die(4).value() == 1 ? rng.fork(0).pick(Grid.DIRECTIONS).value() : me.facing;
            return danger.entersHazard(way) ? TankInput.IDLE : TankInput.drive(way);
        }
        if (hasTarget(me.facing)) {
            return TankInput.FIRE;
        }
        for (Direction direction : Grid.DIRECTIONS) {
            if (hasTarget(direction) && !danger.entersHazard(direction)) {
                return TankInput.drive(direction).firing();
            }
        }
        return Route.firstStep(sight).map(this::follow).getOrElse(TankInput.IDLE);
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

    /** Whether a shell fired this way now would hit the foe, if an enemy drove on and a player stood still. */
    private boolean wouldHit(TankBody foe, Direction direction) {
        int ahead = me.distanceAhead(foe, direction);
        if (ahead <= 0) {
            return false;
        }
        int reach = rulebook.hitReach();
        ShellState shell = new ShellState(0, me.id, me, config.player().shellSpeed());
        TankBody later = foe;
        if (foe instanceof EnemyState enemy) {
            later = new EnemyState(enemy);
            int drive = Math.max(0, (ahead - reach) / shell.speed() - world.freezeTicks()) * enemy.speed();
            later.advance(enemy.facing, world.terrain().clearance(enemy, config.tankSize(), enemy.facing, drive));
        }
        int gap = shell.gapTo(later, direction, reach);
        return gap != Integer.MAX_VALUE && world.terrain().clearance(shell, config.shellSize(), direction, gap) == gap;
    }
}
