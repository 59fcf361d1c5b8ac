package games.referee.galaxy;

import games.referee.core.Text;
import games.referee.galaxy.play.World;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A position, as an immutable value. It holds no turn count or history, so equal positions are equal however they were
 * reached. To set one up, see {@link GalaxyRules#restore}.
 */
public final class GalaxyState {
    final World world;

    GalaxyState(World world) {
        this.world = world;
    }

    /** Where the player is. */
    public Galaxy galaxy() {
        return world.galaxy();
    }

    /** The player's ship. */
    public Ship ship() {
        return world.hull().toShip(world.health());
    }

    /** The enemy, or its wreck with health 0; none at home. */
    public Option<Ship> enemy() {
        return world.isHome() ? Option.none() : Option.some(world.enemyHull().toShip(world.enemyHealth()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GalaxyState that && world.equals(that.world);
    }

    @Override
    public int hashCode() {
        return world.hashCode();
    }

    @Override
    public String toString() {
        return "GalaxyState[" + Text.nameOf(galaxy()) + ", " + ship()
                + enemy().map(enemy -> " against " + enemy).getOrElse("")
                + world.declaredWon().map(won -> won ? ", won" : ", lost").getOrElse("") + "]";
    }
}
