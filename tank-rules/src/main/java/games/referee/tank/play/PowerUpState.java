package games.referee.tank.play;

import games.referee.core.Text;
import games.referee.tank.PowerUpKind;
import io.vavr.collection.Map;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** A power-up on the field. It holds the tick that removes it, so that time passes without a copy. */
public record PowerUpState(int id, String kind, int x, int y, int goneAt) {
    static final Map<String, PowerUpKind> OWN_KINDS =
            Vector.of(PowerUpKind.values()).toLinkedMap(Text::nameOf, kind -> kind);

    /** Which of the game's own kinds it is; none if it is a mod's. */
    public Option<PowerUpKind> ownKind() {
        return OWN_KINDS.get(kind);
    }
}
