package games.referee.galaxy.play;

import games.referee.core.Hook;
import games.referee.core.Step;
import games.referee.galaxy.EnemyKind;
import games.referee.galaxy.EnemyMove;
import games.referee.galaxy.GalaxyAction;
import games.referee.galaxy.GalaxyView;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.function.Function;

/** The functions that a config names, looked up once, and how a world is shown to them. */
public record Behaviours(
        Map<EnemyKind, Hook<GalaxyView, EnemyMove>> brains,
        Option<Hook<GalaxyView, Iterable<? extends GalaxyAction>>> reactorEffect,
        Function<World, GalaxyView> view) {
    private static final EnemyMove FIRE = new EnemyMove.Fire();

    /** However many dice a brain throws, a walk has one branch for each move. */
    EnemyMove enemyMove(World world, Step<?> step) {
        return brains.get(world.enemyKind())
                .map(brain -> step.merged(dice -> brain.ask(view.apply(world), dice)))
                .getOrElse(FIRE);
    }
}
