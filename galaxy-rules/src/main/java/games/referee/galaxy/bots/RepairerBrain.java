package games.referee.galaxy.bots;

import games.referee.core.Extension;
import games.referee.core.Step;
import games.referee.galaxy.Cargo;
import games.referee.galaxy.Combat;
import games.referee.galaxy.EnemyMove;
import games.referee.galaxy.GalaxyView;
import games.referee.galaxy.Ship;

/** An enemy that fires, but spends a reactor when the next hit would wreck it. */
public record RepairerBrain(Combat combat) implements Extension<GalaxyView, EnemyMove> {
    @Override
    public EnemyMove answer(GalaxyView fight, Step<?> step) {
        Ship self = fight.enemy().get();
        boolean isInDanger = self.health() <= combat.damage(fight.ship().strength(), self.armor());
        return isInDanger && self.hold().contains(Cargo.REACTOR) ? new EnemyMove.ApplyReactor() : new EnemyMove.Fire();
    }
}
