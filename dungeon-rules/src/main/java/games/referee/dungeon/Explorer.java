package games.referee.dungeon;

import games.referee.core.Decision;
import games.referee.core.Policy;
import games.referee.core.Rng;
import io.vavr.control.Option;

/**
 * The {@code explorer} bot. It goes for whatever is worth having nearby, explores the rest, and takes the stairs down.
 * With no stairs to take it hunts every enemy, whatever the cost: following a snake drives it against a wall. It keeps
 * to a route once it has one, so most turns search only a few cells.
 *
 * @param isHunting whether it has run out of other ways to win
 * @param pursuit for how many turns in a row it has gone for something in sight without reaching it
 */
record Explorer(Recollection memory, Route route, boolean isHunting, int pursuit)
        implements Policy<DungeonView, DungeonAction> {
    static final Explorer FRESH = new Explorer(Recollection.NONE, Route.NONE, false, 0);

    /** How many steps it will leave its route by for something in sight. */
    private static final int DETOUR = 12;

    /** Pursuer and pursued can mirror each other for ever. After this many turns it stumbles now and then. */
    private static final int PATIENCE = 40;

    @Override
    public Decision<DungeonView, DungeonAction> decide(DungeonView view, Rng rng) {
        Recollection known = memory.updated(view);
        Scout scout = new Scout(view, known, isHunting);
        Option<Route> nearby = scout.toPrizeInSight(DETOUR);
        if (nearby.isDefined()) {
            boolean stumbles = pursuit > PATIENCE && rng.fork("stumble").die(4).value() == 1;
            Route chosen = stumbles ? scout.aside(rng) : nearby.get();
            return follow(view, chosen, known, isHunting, nearby.get().isOneStep() ? 0 : pursuit + 1);
        }
        Option<Route> planned = scout.continuing(route)
                .orElse(scout::toUnexploredOrPrize)
                .orElse(() -> isHunting ? Option.none() : scout.toStairsDown());
        if (planned.isDefined()) {
            return follow(view, planned.get(), known, isHunting, pursuit);
        }
        return isHunting
                ? follow(view, scout.patrol(rng), known, true, 0)
                : new Explorer(known, Route.NONE, true, 0).decide(view, rng);
    }

    private static Decision<DungeonView, DungeonAction> follow(
            DungeonView view, Route route, Recollection memory, boolean isHunting, int pursuit) {
        DungeonAction action = route.firstStepFrom(Cell.of(view.player()))
                .<DungeonAction>map(DungeonAction.Move::new)
                .getOrElse(DungeonAction.Wait::new);
        return new Decision<>(action, new Explorer(memory, route, isHunting, pursuit));
    }
}
