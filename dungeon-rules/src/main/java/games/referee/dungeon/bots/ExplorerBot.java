package games.referee.dungeon.bots;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Rng;
import games.referee.dungeon.DungeonAction;
import games.referee.dungeon.DungeonView;
import games.referee.dungeon.levels.Cell;
import io.vavr.control.Option;

/**
 * The {@code explorer} bot. It goes for whatever is worth having nearby, explores the rest, and takes the stairs down.
 * With no stairs to take it hunts every enemy, whatever the cost: following a snake drives it against a wall. It keeps
 * to a route once it has one, so most turns search only a few cells.
 *
 * @param isHunting whether it has run out of other ways to win
 * @param pursuit for how many turns in a row it has gone for something in sight without reaching it
 */
public record ExplorerBot(Memory memory, Route route, boolean isHunting, int pursuit)
        implements Policy<DungeonView, DungeonAction> {
    public static final ExplorerBot FRESH = new ExplorerBot(Memory.NONE, Route.NONE, false, 0);

    /** How many steps it will leave its route by for something in sight. */
    private static final int DETOUR = 12;

    /** Pursuer and pursued can mirror each other for ever. After this many turns it stumbles now and then. */
    private static final int PATIENCE = 40;

    @Override
    public Decision<DungeonView, DungeonAction> decide(DungeonView view, Rng rng) {
        Memory known = memory.updated(view);
        RoutePlanner planner = new RoutePlanner(view, known, isHunting);
        Option<Route> nearby = planner.toPrizeInSight(DETOUR);
        if (nearby.isDefined()) {
            boolean stumbles = pursuit > PATIENCE && rng.fork("stumble").die(4).value() == 1;
            Route chosen = stumbles ? planner.aside(rng) : nearby.get();
            return follow(view, chosen, known, isHunting, nearby.get().isOneStep() ? 0 : pursuit + 1);
        }
        Option<Route> planned = planner.continuing(route)
                .orElse(planner::toUnexploredOrPrize)
                .orElse(() -> isHunting ? Option.none() : planner.toStairsDown(rng));
        if (planned.isDefined()) {
            return follow(view, planned.get(), known, isHunting, pursuit);
        }
        return isHunting
                ? follow(view, planner.patrol(rng), known, true, 0)
                : new ExplorerBot(known, Route.NONE, true, 0).decide(view, rng);
    }

    private static Decision<DungeonView, DungeonAction> follow(
            DungeonView view, Route route, Memory memory, boolean isHunting, int pursuit) {
        DungeonAction action = route.firstStepFrom(Cell.of(view.player()))
                .<DungeonAction>map(DungeonAction.Move::new)
                .getOrElse(DungeonAction.Wait::new);
        return new Decision<>(action, new ExplorerBot(memory, route, isHunting, pursuit));
    }
}
