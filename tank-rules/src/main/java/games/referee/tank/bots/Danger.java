package games.referee.tank.bots;

import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.TankConfig;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.EnemyState;
import games.referee.tank.play.Movement;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Rulebook;
import games.referee.tank.play.ShellState;
import games.referee.tank.play.TankBody;
import games.referee.tank.play.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/** The bot's look ahead at the shells in flight and those about to be fired, and its ways out of them. */
final class Danger {
    private static final int HORIZON = 30;
    private static final Seq<Option<Direction>> MOVES =
            Grid.DIRECTIONS.map(Option::some).prepend(Option.none());

    /** A shell that starts {@code delay} ticks from now and flies {@code range} units. */
    private record Threat(ShellState shell, int delay, int range) {}

    private final Sight sight;
    private final TankConfig config;
    private final World world;
    private final PlayerState me;
    private final int reach;
    private final List<Threat> threats = new ArrayList<>();

    Danger(Sight sight) {
        Rulebook rulebook = sight.rulebook();
        this.sight = sight;
        this.config = rulebook.config();
        this.world = sight.world();
        this.me = sight.me();
        this.reach = rulebook.hitReach();
        for (ShellState shell : world.shells()) {
            if (rulebook.areOpposed(shell.owner, me.id)) {
                watch(shell, 0);
            }
        }
        for (TankBody foe : sight.foes()) {
            int delay = Math.max(world.freezeTicks(), foe.reloadTicks - 1);
            if (delay < HORIZON && foe instanceof EnemyState enemy) {
                ShellState shell = new ShellState(0, enemy.id, enemy, enemy.kind.shellSpeed());
                int drive = (delay + 1 - world.freezeTicks()) * enemy.speed();
                shell.advance(enemy.facing, world.terrain().clearance(enemy, config.tankSize(), enemy.facing, drive));
                watch(shell, delay);
            }
        }
    }

    private void watch(ShellState shell, int delay) {
        if (shell.gapTo(me, shell.facing, reach + HORIZON * me.speed()) < HORIZON * shell.speed()) {
            threats.add(new Threat(
                    shell,
                    delay,
                    world.terrain().clearance(shell, config.shellSize(), shell.facing, HORIZON * shell.speed())));
        }
    }

    /** The wish, if there is still a way out after it; otherwise the move that puts off a hit the longest. */
    Option<Direction> safest(Option<Direction> wish) {
        Option<Direction> best = wish;
        int longest = -1;
        for (Option<Direction> move : MOVES.remove(wish)
                .filter(way -> !way.exists(this::entersHazard))
                .prepend(wish)) {
            for (Option<Direction> then : MOVES) {
                int ticks = ticksUnhurt(move, then);
                if (ticks == HORIZON) {
                    return move;
                }
                if (ticks > longest) {
                    longest = ticks;
                    best = move;
                }
            }
        }
        return best;
    }

    boolean entersHazard(Direction direction) {
        Position next = world.terrain().cellAt(me.x + direction.dx() * me.speed(), me.y + direction.dy() * me.speed());
        return sight.isHazard(next) && !next.equals(world.terrain().cellAt(me.x, me.y));
    }

    /** Whether a shell fired this way would meet one that is coming. */
    boolean canShootDown(Direction direction) {
        for (Threat threat : threats) {
            ShellState shell = threat.shell();
            if (threat.delay() == 0
                    && shell.facing == direction.opposite()
                    && shell.gapTo(me, shell.facing, config.shellSize()) < threat.range()) {
                return true;
            }
        }
        return false;
    }

    /** How long the tank lasts if it makes one move now and keeps to another after it. */
    private int ticksUnhurt(Option<Direction> move, Option<Direction> then) {
        PlayerState tank = new PlayerState(me);
        for (int tick = 0; tick < HORIZON && !threats.isEmpty(); tick++) {
            (tick == 0 ? move : then).forEach(direction -> drive(tank, direction));
            for (Threat threat : threats) {
                if (tick >= me.shieldTicks && hits(threat, tank, tick - threat.delay())) {
                    return tick;
                }
            }
        }
        return HORIZON;
    }

    private void drive(PlayerState tank, Direction direction) {
        tank.facing = direction;
        int distance = world.terrain().clearance(tank, config.tankSize(), direction, tank.speed());
        if (distance == 0) {
            int shift = Movement.shiftRoundCorner(world.terrain(), config, tank);
            tank.advance(Movement.sideways(direction, shift), Math.min(Math.abs(shift), tank.speed()));
            return;
        }
        for (TankBody foe : sight.foes()) {
            distance = Math.min(distance, tank.gapTo(foe, direction, config.tankSize()));
        }
        tank.advance(direction, distance);
    }

    private boolean hits(Threat threat, PlayerState tank, int ticksFlown) {
        ShellState shell = threat.shell();
        int from = ticksFlown * shell.speed();
        int ahead = shell.distanceAhead(tank, shell.facing);
        return ticksFlown >= 0
                && from <= threat.range()
                && ahead + reach > from
                && shell.gapTo(tank, shell.facing, reach) <= Math.min(from + shell.speed(), threat.range());
    }
}
