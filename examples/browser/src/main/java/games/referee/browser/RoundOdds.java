package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Rejection;
import games.referee.zombicide.ByLevel;
import games.referee.zombicide.SurvivorView;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideState;
import games.referee.zombicide.ZombicideView;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** What the end of a round in Zombicide may do to each survivor. */
final class RoundOdds {
    private static final int DEATH = Integer.MAX_VALUE;

    /** New zombies come when the others have acted, and hurt nobody. They would only multiply the branches. */
    private final Game<?, ZombicideState, ZombicideAction, ZombicideEvent> withoutArrivals;

    RoundOdds(Game<ZombicideConfig, ZombicideState, ZombicideAction, ZombicideEvent> game) {
        withoutArrivals = game.ruleSet()
                .game(game.config().toBuilder()
                        .arrivals(new ByLevel(0, 0, 0, 0))
                        .build());
    }

    Either<Rejection, Seq<OddsQuestion>> of(ZombicideState state, Effort effort) {
        return Outcomes.of(
                        withoutArrivals.rules(),
                        state,
                        new ZombicideAction.EndRound(),
                        effort,
                        event -> false,
                        (after, events) -> survivors(after))
                .map(outcomes -> survivors(state)
                        .zipWithIndex()
                        .filter(each -> each._1().alive())
                        .map(each -> outcomes.ask(
                                each._1().name(), after -> wounds(each._1(), after.get(each._2())), RoundOdds::label)));
    }

    private Seq<SurvivorView> survivors(ZombicideState state) {
        return ((ZombicideView) withoutArrivals.perspective().view(state, 0)).survivors();
    }

    private static int wounds(SurvivorView before, SurvivorView after) {
        return after.alive() ? Math.max(0, after.wounds() - before.wounds()) : DEATH;
    }

    private static String label(int wounds) {
        return switch (wounds) {
            case 0 -> "Unhurt";
            case 1 -> "1 wound";
            case DEATH -> "Dies";
            default -> wounds + " wounds";
        };
    }
}
