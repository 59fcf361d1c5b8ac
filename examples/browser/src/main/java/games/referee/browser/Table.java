package games.referee.browser;

import games.referee.core.Rejection;
import org.teavm.jso.JSExport;

/** A game in progress, as the page sees it. {@link Setup#start} makes one. */
public final class Table {
    private final Session<?, ?, ?> session;
    private final String commandLine;

    Table(Session<?, ?, ?> session, String commandLine) {
        this.session = session;
        this.commandLine = commandLine;
    }

    Seat<?, ?, ?> seat() {
        return session.seat();
    }

    /** Takes an action from the step that is shown. Gives the reason if it is rejected, and else an empty text. */
    @JSExport
    public String play(String command) {
        return session.play(command).map(Rejection::message).getOrElse("");
    }

    /** Lets the game's own bot take one action, unless the game is over. */
    @JSExport
    public void playBot() {
        session.playBot();
    }

    /** Goes back or forth. Later steps are kept until another action is taken. */
    @JSExport
    public void seek(int step) {
        session.seek(step);
    }

    /** JSON: the step, the status, the view, and the effects of the last action. */
    @JSExport
    public String frame() {
        return session.frame().toString();
    }

    /** JSON: the latest narrated lines. */
    @JSExport
    public String log() {
        return session.log().toString();
    }

    /** JSON: the legal actions. */
    @JSExport
    public String legal() {
        return session.legal().toString();
    }

    /** JSON: every action that has a button. One that is not allowed now has the reason as {@code refused}. */
    @JSExport
    public String offers() {
        return session.offers().toString();
    }

    /**
     * JSON: the odds of a command as {@code questions}, or the code of a rejection as {@code refused}. It answers at once,
     * with an estimate if need be.
     */
    @JSExport
    public String odds(String command) {
        return session.odds(command, Effort.QUICK).toString();
    }

    /** As {@link #odds}, but it may count for seconds before it turns to an estimate. */
    @JSExport
    public String thoroughOdds(String command) {
        return session.odds(command, Effort.THOROUGH).toString();
    }

    /** The events that the player saw of the last action, with every component, as the records print themselves. */
    @JSExport
    public String events() {
        return session.events().mkString("; ");
    }

    /** The commands that lead to the step that is shown, one a line. */
    @JSExport
    public String commands() {
        return session.commands().map(command -> command + "\n").mkString();
    }

    /** As {@link #commands}, with those that can be redone. */
    @JSExport
    public String timeline() {
        return session.timeline().map(command -> command + "\n").mkString();
    }

    /** Goes back to the set-up, to play what {@link #commands} or {@link #timeline} gave. */
    @JSExport
    public Replaying replay(String commands) {
        return new Replaying(session, commands);
    }

    /** The harness command that sets up the same game, for a POSIX shell. */
    @JSExport
    public String commandLine() {
        return commandLine;
    }
}
