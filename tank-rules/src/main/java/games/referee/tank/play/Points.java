package games.referee.tank.play;

import games.referee.core.ExtensionPoint;
import games.referee.tank.TankAction;
import games.referee.tank.TankInput;
import games.referee.tank.TankSituation;

/** The extension points, which the rules class publishes. */
public final class Points {
    public static final ExtensionPoint<TankSituation, TankInput> BRAIN = ExtensionPoint.named("brain");
    public static final ExtensionPoint<TankSituation, Iterable<? extends TankAction>> TILE =
            ExtensionPoint.named("tile effect");
    public static final ExtensionPoint<TankSituation, Iterable<? extends TankAction>> POWER_UP =
            ExtensionPoint.named("power-up effect");

    private Points() {}
}
