package games.referee.browser;

import games.referee.tank.FrameClock;
import games.referee.tank.Keyboard;
import games.referee.tank.TankKey;
import games.referee.tank.TankNotation;
import io.vavr.control.Option;
import org.teavm.jso.JSExport;

/** The library's {@link Keyboard} and {@link FrameClock}, held for the page. */
public final class TankControls {
    private Keyboard keyboard;
    private FrameClock clock;

    /** No key is down, and no time has passed. */
    @JSExport
    public TankControls(int players, int ticksPerSecond) {
        keyboard = Keyboard.forPlayers(players);
        clock = FrameClock.of(ticksPerSecond);
    }

    /** Takes a {@code KeyboardEvent.code} going down, and tells whether the game knows the key. */
    @JSExport
    public boolean press(String code) {
        Option<TankKey> key = TankKey.ofCode(code);
        keyboard = key.map(keyboard::press).getOrElse(keyboard);
        return key.isDefined();
    }

    /** Takes a key coming up. */
    @JSExport
    public void release(String code) {
        keyboard = TankKey.ofCode(code).map(keyboard::release).getOrElse(keyboard);
    }

    /** Lets go of every key. */
    @JSExport
    public void releaseAll() {
        keyboard = keyboard.releaseAll();
    }

    /** The command that the keys give for the next tick. */
    @JSExport
    public String poll(boolean paused) {
        Keyboard.Poll poll = keyboard.poll(paused);
        keyboard = poll.keyboard();
        return TankNotation.INSTANCE.format(poll.action());
    }

    /** Takes the time since the last frame, and gives the ticks that are due. */
    @JSExport
    public int advance(int micros) {
        clock = clock.advance(micros);
        return clock.ticksDue();
    }

    /** How far time has come toward the next tick, from 0 to 999. */
    @JSExport
    public int thousandths() {
        return clock.thousandths();
    }

    /** The frames a second. */
    @JSExport
    public int framesPerSecond() {
        return clock.framesPerSecond();
    }
}
