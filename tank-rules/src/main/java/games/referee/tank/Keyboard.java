package games.referee.tank;

import games.referee.core.Require;
import games.referee.tank.config.Limits;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The keyboard as an immutable value. Tell it of keys going down and up, and {@link #poll} it once for each tick.
 *
 * <p>Of a player's direction keys, the one held longest wins. Key repeat, and the release of a key that is not down, change
 * nothing. A tap of a fire key between two polls still fires.
 */
public final class Keyboard {
    private final int players;

    /** The keys that are down, the longest held first. */
    private final Seq<TankKey> held;

    /** The keys that went down since the last poll and act even if they are up again. */
    private final Seq<TankKey> tapped;

    private Keyboard(int players, Seq<TankKey> held, Seq<TankKey> tapped) {
        this.players = players;
        this.held = held;
        this.tapped = tapped;
    }

    /** A keyboard with no key down, for one player or two. */
    public static Keyboard forPlayers(int players) {
        return new Keyboard(Require.range("players", players, 1, Limits.PLAYERS), Vector.empty(), Vector.empty());
    }

    /** The keyboard after a key goes down. */
    public Keyboard press(TankKey key) {
        if (held.contains(key)) {
            return this;
        }
        Seq<TankKey> taps = tapped;
        if (key == TankKey.P && tapped.contains(key)) {
            // To pause and resume between two polls is to do neither.
            taps = tapped.remove(key);
        } else if (key.direction().isEmpty() && !tapped.contains(key)) {
            taps = tapped.append(key);
        }
        return new Keyboard(players, held.append(key), taps);
    }

    /** The keyboard after a key comes up. */
    public Keyboard release(TankKey key) {
        return new Keyboard(players, held.remove(key), tapped);
    }

    /** The keyboard with every key up and every tap forgotten, as when a window loses the focus. */
    public Keyboard releaseAll() {
        return forPlayers(players);
    }

    /**
     * The action for the next tick: a quit after Esc, a pause or a resume after P, and otherwise a tick with the keys' inputs.
     *
     * @param paused whether the game is paused now
     */
    public Poll poll(boolean paused) {
        if (tapped.contains(TankKey.ESCAPE)) {
            return new Poll(new TankAction.Quit(), withTaps(Vector.empty()));
        }
        if (tapped.contains(TankKey.P)) {
            return new Poll(
                    paused ? new TankAction.Resume() : new TankAction.Pause(), withTaps(tapped.remove(TankKey.P)));
        }
        return new Poll(new TankAction.Tick(input(1), input(2)), withTaps(Vector.empty()));
    }

    /** What the keys ask of player 1 or 2 now. */
    public TankInput input(int player) {
        Require.range("player", player, 1, Limits.PLAYERS);
        Predicate<TankKey> isOwn = key -> Math.min(key.player(), players) == player;
        return new TankInput(
                held.filter(isOwn).flatMap(TankKey::direction).headOption(),
                held.appendAll(tapped).filter(isOwn).exists(TankKey::fires));
    }

    private Keyboard withTaps(Seq<TankKey> taps) {
        return new Keyboard(players, held, taps);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Keyboard that
                && players == that.players
                && Objects.equals(held, that.held)
                && Objects.equals(tapped, that.tapped);
    }

    @Override
    public int hashCode() {
        return Objects.hash(players, held, tapped);
    }

    @Override
    public String toString() {
        return "Keyboard[held=" + held.mkString(" ") + ", tapped=" + tapped.mkString(" ") + "]";
    }

    /**
     * What a poll gives.
     *
     * @param action the action to apply
     * @param keyboard the keyboard to keep, without the taps that the action has used
     */
    public record Poll(TankAction action, Keyboard keyboard) {}
}
