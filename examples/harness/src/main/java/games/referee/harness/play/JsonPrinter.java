package games.referee.harness.play;

import games.referee.core.Game;
import games.referee.core.Match;
import games.referee.core.Reply;
import games.referee.core.Status;
import games.referee.core.Text;
import games.referee.harness.Io;
import games.referee.harness.JsonLine;
import games.referee.json.Fingerprints;
import games.referee.json.Json;
import games.referee.table.Update;
import io.vavr.control.Option;

/** The JSON protocol: one line for the start, and one for each command. */
final class JsonPrinter<S, A, E> implements Printer<E> {
    private final Session<S, A, E> session;
    private final Io io;

    JsonPrinter(Session<S, A, E> session, Io io) {
        this.session = session;
        this.io = io;
    }

    @Override
    public void start(Answer<E> opening, Option<Long> seed) {
        JsonLine line = line(opening).put("game", session.game().ruleSet().id());
        seed.forEach(value -> line.put("seed", value.toString()));
        io.out(line.toString());
    }

    @Override
    public void answer(Answer<E> answer) {
        if (answer.kind() != Reply.Kind.SKIPPED) {
            io.out(line(answer).toString());
        }
    }

    @Override
    public void step(String command, Answer<E> answer) {
        io.out(line(answer).put("command", command).toString());
    }

    @Override
    public void finish() {}

    private JsonLine line(Answer<E> answer) {
        Game<?, S, A, E> game = session.game();
        Match<S, A, E> match = session.match();
        Status status = match.status();
        JsonLine line = new JsonLine().put("ok", answer.rejection().isEmpty());
        answer.rejection().forEach(line::putRejection);
        line.put("status", Text.nameOf(status.kind()));
        if (answer.rejection().isEmpty()) {
            line.put("events", answer.events().map(Json::event));
        }
        Option<Update<E>> seated = session.seating().map(Seating::now);
        line.put("view", game.perspective().view(match.state(), session.seat().getOrElse(status.side())))
                .put(
                        "legal",
                        seated.map(Update::legal)
                                .getOrElse(() ->
                                        match.legalActions().map(game.ruleSet().notation()::format)))
                .put("side", status.side())
                .putCount("step", match.step());
        if (seated.isDefined()) {
            // A fingerprint could be matched against each hand that another seat might hold.
            line.put("seat", session.seat().get())
                    .put("awaited", seated.get().awaited())
                    .put("scores", seated.get().scores());
        } else {
            line.put("fingerprint", Fingerprints.of(game, match));
        }
        return answer.kind() == Reply.Kind.ANSWERED ? line.put("text", answer.text()) : line;
    }
}
