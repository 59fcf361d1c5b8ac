package games.referee.browser;

import games.referee.core.Rng;
import org.teavm.jso.JSExport;

/** A game in the page that has the config of a server's table. It knows nothing of how that table's game stands. */
public final class Lookalike {
    private final Seat<?, ?, ?> seat;

    /** Takes the table's rules and presenter, and leaves its state alone. */
    @JSExport
    public Lookalike(Table table) {
        seat = table.seat();
    }

    /** How many seats this config has. */
    @JSExport
    public int seats() {
        return seat.game().seats().count();
    }

    /** JSON: the button of a command. One that is the table's and not the game's has only the command. */
    @JSExport
    public String button(String command) {
        return button(seat, command).toString();
    }

    private static <A> JsonObject button(Seat<?, A, ?> seat, String command) {
        return seat.game()
                .ruleSet()
                .notation()
                .parse(command)
                .fold(unknown -> new JsonObject().put("command", command), seat::button);
    }

    /**
     * Starts one seat's side of a real-time game.
     *
     * @param name decides the dice, so it must be the same at every seat
     * @param idle the command of a seat that does nothing
     */
    @JSExport
    public Peer peer(int number, String name, String idle) {
        return new Peer(new PeerSession<>(seat, number, Rng.seeded(0).fork(name), idle));
    }
}
