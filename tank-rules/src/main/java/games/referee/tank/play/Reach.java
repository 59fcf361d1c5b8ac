package games.referee.tank.play;

import games.referee.core.grid.Position;
import games.referee.tank.levels.Grid;
import games.referee.tank.levels.Region;
import io.vavr.collection.Vector;
import org.jspecify.annotations.Nullable;

/** The cells that player one can get to. Only survival's arrivals ask, so it is worked out when they first do. */
public final class Reach {
    private final Grid grid;
    private final Position home;
    private volatile @Nullable Region region;

    Reach(Grid grid, Position home) {
        this.grid = grid;
        this.home = home;
    }

    Reach over(Grid changed) {
        return new Reach(changed, home);
    }

    Region region() {
        Region known = region;
        if (known == null) {
            known = new Region(grid, Vector.of(home));
            region = known;
        }
        return known;
    }
}
