package games.referee.tank.bots;

import games.referee.core.Rng;
import games.referee.core.grid.Direction;
import games.referee.core.grid.Position;
import games.referee.tank.levels.Grid;
import games.referee.tank.play.PlayerState;
import games.referee.tank.play.Terrain;
import games.referee.tank.play.World;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.PriorityQueue;

/** The bot's way over the cells to the nearest foe, rival base or power-up, through blocks where that is quicker than round them. */
final class Route {
    private static final int BLOCK_COST = 3;
    private static final int PARTNER_COST = 6;
    private static final int HAZARD_COST = 40;

    /** How long it makes for one cell of forest when all its foes are hidden. */
    private static final int SEARCH_TICKS = 300;

    private record Leg(int cost, Position cell, Direction first) implements Comparable<Leg> {
        @Override
        public int compareTo(Leg other) {
            int order = cost != other.cost ? Integer.compare(cost, other.cost) : cell.compareTo(other.cell);
            return order != 0 ? order : first.compareTo(other.first);
        }
    }

    private Route() {}

    /** Where no enemy can be reached, it leads to the cell that is nearest to one, to shoot from there. */
    static Option<Direction> firstStep(Sight sight) {
        World world = sight.world();
        PlayerState me = sight.me();
        Terrain terrain = world.terrain();
        Grid grid = terrain.grid();
        Position start = terrain.cellAt(me.x, me.y);
        Seq<Position> goals = goals(sight);
        Seq<Position> partners = sight.partners().map(player -> terrain.cellAt(player.x, player.y));
        boolean[] isGoal = new boolean[grid.area()];
        goals.forEach(goal -> isGoal[grid.indexOf(goal)] = true);
        boolean[] isQueued = new boolean[grid.area()];
        isQueued[grid.indexOf(start)] = true;
        PriorityQueue<Leg> open = new PriorityQueue<>();
        open.add(new Leg(0, start, me.facing));
        Option<Direction> firingLine = Option.none();
        while (!goals.isEmpty() && !open.isEmpty()) {
            Leg leg = open.remove();
            if (isGoal[grid.indexOf(leg.cell())]) {
                return Option.some(leg.first());
            }
            for (Direction direction : Grid.DIRECTIONS) {
                Position next = leg.cell().step(direction);
                Direction first = leg.cost() == 0 ? direction : leg.first();
                char glyph = grid.at(next);
                if ((Grid.isPassable(glyph) || sight.isRivalBase(next)) && !isQueued[grid.indexOf(next)]) {
                    isQueued[grid.indexOf(next)] = true;
                    int cost = glyph == Grid.DESTRUCTIBLE ? BLOCK_COST : partners.contains(next) ? PARTNER_COST : 1;
                    open.add(new Leg(leg.cost() + (sight.isHazard(next) ? HAZARD_COST : cost), next, first));
                } else if (glyph == Grid.WATER && firingLine.isEmpty() && leadsToGoal(grid, next, direction, isGoal)) {
                    firingLine = Option.some(first);
                }
            }
        }
        return firingLine;
    }

    private static Seq<Position> goals(Sight sight) {
        World world = sight.world();
        Terrain terrain = world.terrain();
        Seq<Position> goals = sight.foes()
                .map(foe -> terrain.cellAt(foe.x, foe.y))
                .appendAll(world.powerUps().map(drop -> terrain.cellAt(drop.x(), drop.y())));
        if (sight.rulebook().config().versus()) {
            goals = goals.appendAll(
                    Vector.ofAll(terrain.grid().cellsOf(Grid.BASE)).filter(sight::isRivalBase));
        }
        if (sight.missesFoe() && sight.foes().isEmpty()) {
            // The bot has no memory, so the clock says where it is looking.
            Rng spell = Rng.seeded(world.tick() / SEARCH_TICKS).fork(sight.me().id);
            goals = goals.append(spell.pick(Vector.ofAll(terrain.grid().cellsOf(Grid.FOREST)))
                    .value());
        }
        return goals;
    }

    private static boolean leadsToGoal(Grid grid, Position from, Direction direction, boolean[] isGoal) {
        for (Position at = from; Grid.letsShellsBy(grid.at(at)); at = at.step(direction)) {
            if (isGoal[grid.indexOf(at)]) {
                return true;
            }
        }
        return false;
    }
}
