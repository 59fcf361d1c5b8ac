package games.referee.galaxy;

import games.referee.core.Rejection;
import games.referee.core.Step;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Taking cargo from a wreck. */
final class Salvage {
    private static final Option<Rejection> NO_WRECK = Option.some(new GalaxyRejection.NoWreck());
    private static final Option<Rejection> ENEMY_ALIVE = Option.some(new GalaxyRejection.EnemyAlive());
    private static final Option<Rejection> HOLD_FULL = Option.some(new GalaxyRejection.HoldFull());
    private static final Option<Rejection> NOTHING_LEFT = Option.some(new GalaxyRejection.NothingLeft());

    private final int slots;

    Salvage(GalaxyConfig config) {
        slots = config.holdSlots();
    }

    Option<Rejection> checkGrab(GalaxyState state) {
        if (state.isHome()) {
            return NO_WRECK;
        }
        if (state.enemyLives()) {
            return ENEMY_ALIVE;
        }
        // An empty wreck comes before a full hold, since making room would not help.
        if (state.enemyHull().hold().size() == 0) {
            return NOTHING_LEFT;
        }
        return state.hold().size() == slots ? HOLD_FULL : Option.none();
    }

    Option<Rejection> checkGrab(GalaxyState state, Cargo cargo) {
        Option<Rejection> rejection = checkGrab(state);
        if (rejection.isDefined() || state.enemyHull().hold().has(cargo)) {
            return rejection;
        }
        return Option.some(new GalaxyRejection.NotOnWreck(cargo));
    }

    GalaxyState grab(GalaxyState state, Step<GalaxyEvent> step) {
        return take(
                state,
                state.enemyHull().hold().toSeq().take(slots - state.hold().size()),
                step);
    }

    GalaxyState grab(GalaxyState state, Cargo cargo, Step<GalaxyEvent> step) {
        return take(state, List.of(cargo), step);
    }

    private static GalaxyState take(GalaxyState state, Seq<Cargo> taken, Step<GalaxyEvent> step) {
        Hold left = taken.foldLeft(state.enemyHull().hold(), Hold::minus);
        step.emit(new GalaxyEvent.CargoGrabbed(taken, left.toSeq()));
        return state.withHolds(taken.foldLeft(state.hold(), Hold::plus), left);
    }
}
