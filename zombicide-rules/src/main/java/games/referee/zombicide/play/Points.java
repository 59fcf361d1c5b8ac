package games.referee.zombicide.play;

import games.referee.core.ExtensionPoint;
import games.referee.zombicide.ZombicideAction;
import games.referee.zombicide.ZombicideSituation;
import games.referee.zombicide.ZombieMove;

/** The extension points, which the rules class publishes. */
public final class Points {
    public static final ExtensionPoint<ZombicideSituation.OfZombie, ZombieMove> BRAIN = ExtensionPoint.named("brain");
    public static final ExtensionPoint<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>> ITEM =
            ExtensionPoint.named("item effect");
    public static final ExtensionPoint<ZombicideSituation.OfSurvivor, Iterable<? extends ZombicideAction>> SKILL =
            ExtensionPoint.named("skill effect");

    private Points() {}
}
