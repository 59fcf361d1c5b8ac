package games.referee.browser;

import org.teavm.jso.JSExportClasses;

/** TeaVM's entry point. It names the classes that become globals of {@code referee.js}. */
@JSExportClasses({
    Setup.class,
    Table.class,
    Lookalike.class,
    Peer.class,
    Replaying.class,
    TankControls.class,
    DiceCalculator.class
})
public final class Exports {
    private Exports() {}
}
